#pragma once

#include <span>
#include <vector>

#include "backends/bitset/aligned_words.h"
#include "backends/bitset/kernel.h"
#include "ir/cover.h"
#include "ir/support/raw_vector.h"

namespace pips::bitset {

// Twins are neighboring options with equal entries, of which a solution can hold only one: a domino either way round
// inside a sum region, say. Where nobody asks which was taken, one can stand for all.
enum class Twins : std::uint8_t { apart, merged };

// A cover re-encoded as the tables that kernel.h describes. Options that can never fit are left out, as are items
// that nothing names or needs, or that another item implies.
class Matrix {
 public:
  // Works out the layout in time linear in the cover. The tables, which grow as items times options, wait for build().
  Matrix(const Cover& cover, const Kernel& kernel, Twins twins);

  // Whether the tables and a deepest path of states stay within what the engine will allocate.
  bool fits() const;
  // The words that counting the options of every item reads.
  std::size_t scan_words() const { return std::size_t{tables_.live_words} * tables_.lanes; }
  void build();

  const Kernel& kernel() const { return kernel_; }
  const Tables& tables() const { return tables_; }
  std::size_t option_count() const { return options_.size(); }
  std::size_t item_count() const { return tallied_items_ + required_items_; }
  std::size_t required_count() const { return required_items_; }
  std::size_t entry_count() const { return entry_count_; }
  OptionId origin(Word option) const { return options_[option].origin; }
  // How many ways there are to take the options that led to a state.
  Word ways_to(const Header& header) const {
    Word ways = 1;
    for (Word step = 0; step < header.trail_length; ++step) ways *= options_[header.trail[step]].copies;
    return ways;
  }
  Word copies_of(Word option) const { return options_[option].copies; }
  Word root_room(Word tallied_lane) const { return root_rooms_[tallied_lane]; }
  const Word* options_of(Word lane) const { return row(lane); }

  // The live options and rooms before any choice.
  void write_root(Word* state) const;
  Header& header(Word* state) const { return *reinterpret_cast<Header*>(state + tables_.header_at); }
  // By lane. For a required item, its live options.
  const Word* branches(const Word* state) const { return state + tables_.live_words + tables_.tallied_lanes; }
  const std::uint64_t* key(Word* state) const { return reinterpret_cast<const std::uint64_t*>(&header(state) + 1); }

 private:
  // In the order of their lanes.
  enum Group : std::uint8_t { kNeedy, kCapped, kRequired, kUnused };

  struct ItemPlan {
    std::uint64_t leaders = UINT64_MAX;  // Those of the first 64 items that come before it in each of its options.
    Word options = 0;
    std::int32_t least = INT32_MAX;  // Of its entries' amounts, in which colors are negative.
    std::int32_t most = INT32_MIN;
    Word lane = 0;
    Word row = 0;
    Word rows = 0;  // None if it takes one option at most.
    Group group = kUnused;
    bool ranked = false;

    bool colored() const { return least < 0; }
  };

  struct Option {
    OptionId origin;
    Word copies;
  };

  void survey_options(Twins twins, bool check_weights);
  bool is_twin_of_last(std::span<const Entry> entries) const;
  bool is_implied(const Item& item, const ItemPlan& plan) const;
  bool classify_items();
  void assign_lanes();
  void rank_amounts();
  void fill_lane(const Item& item, const ItemPlan& plan);
  void fill_options();
  void copy_columns_to_rows();
  void finish_rows(const ItemPlan& plan);
  void find_relevant_words();
  void lay_out_state();
  Word rank_of(const ItemPlan& plan, std::int32_t amount) const;
  Word* row(std::size_t index) const { return conflicts_ + index * tables_.live_words; }

  const Cover& cover_;
  const Kernel& kernel_;
  std::vector<ItemPlan> plans_;
  RawVector<Option> options_;
  std::vector<std::int32_t> ranked_;
  std::vector<std::uint64_t> relevant_;
  std::size_t entry_count_ = 0;
  std::size_t row_count_ = 0;
  std::size_t depth_ = 0;  // No path chooses more options.
  Word needy_items_ = 0;
  Word tallied_items_ = 0;
  Word required_items_ = 0;

  Tables tables_{};
  AlignedWords words_;
  Word* conflicts_ = nullptr;
  Word* root_rooms_ = nullptr;  // Then the slack, and then the heaviest weight, of each tallied lane.
};

}  // namespace pips::bitset
