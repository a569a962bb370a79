#pragma once

#include <span>
#include <vector>

#include "backends/bitset/kernel.h"
#include "backends/strategy.h"
#include "backends/support/aligned_words.h"

namespace pips::bitset {

// A cover re-encoded as the tables that kernel.h describes.
class Matrix {
 public:
  // Works out the layout in time linear in the items. The tables, which grow as items times options, wait for build().
  Matrix(const Survey& survey, InstructionSet instructions);

  // These five are the same on every kernel. The first says whether the tables and a deepest path of states stay
  // within what the engine will allocate.
  bool fits() const;
  double bytes() const { return table_words() * sizeof(Word); }
  Work build_work() const;
  Work node_work() const { return node_work_; }
  std::size_t unpadded_state_words() const { return option_count() / kWordBits + 2 * item_count() + 64; }
  // Of building it and then following one path to a solution.
  Work first_dive_work() const { return build_work() + node_work() * static_cast<double>(required_items_); }
  // The words that counting the options of every item reads.
  std::size_t scan_words() const { return std::size_t{tables_.live_words} * tables_.lanes; }
  void build();  // Does nothing the second time.

  const Kernel& kernel() const { return kernel_; }
  const Tables& tables() const { return tables_; }
  std::size_t option_count() const { return survey_.option_count(); }
  std::size_t item_count() const { return counted_items_ + required_items_; }
  std::size_t unmet_count() const { return unmet_items_; }  // Counted items with a lower bound. Their lanes come first.
  std::size_t required_count() const { return required_items_; }
  OptionId origin(Word option) const { return survey_.origin(option); }
  // How many ways there are to take the options that led to a state.
  std::uint64_t ways_to(const Header& header) const {
    std::uint64_t ways = 1;
    for (Word step = 0; step < header.trail_length; ++step) ways *= survey_.copies(header.trail[step]);
    return ways;
  }
  const Word* options_of(Word lane) const { return row(lane); }

  // The live options and residuals before any choice.
  void write_root(Word* state) const;
  Header& header(Word* state) const { return *reinterpret_cast<Header*>(state + tables_.header_at); }
  // By lane. For a required item, its live options.
  const Word* branches(const Word* state) const { return state + tables_.live_words + tables_.counted_lanes; }
  const std::uint64_t* key(Word* state) const { return reinterpret_cast<const std::uint64_t*>(&header(state) + 1); }

 private:
  // In the order of their lanes.
  enum Group : std::uint8_t { kUnmet, kCapped, kRequired, kUnused };

  struct ItemPlan {
    std::int32_t most = 0;  // Its heaviest weight.
    Word lane = 0;
    Word row = 0;
    Word rows = 0;  // None if it takes one option at most.
    Group group = kUnused;
    bool ranked = false;
    bool colored = false;
  };

  double table_words() const;
  Work estimate_node_work() const;
  void group_items();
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

  const Survey& survey_;
  const Kernel& kernel_;
  std::vector<ItemPlan> plans_;
  std::vector<std::int32_t> ranked_;
  std::vector<std::uint64_t> relevant_;
  std::size_t row_count_ = 0;
  std::size_t depth_ = 0;  // No path chooses more options.
  Work node_work_ = 0;
  Word unmet_items_ = 0;
  Word counted_items_ = 0;
  Word required_items_ = 0;

  Tables tables_{};
  AlignedWords words_;
  Word* conflicts_ = nullptr;
  Word* root_residuals_ = nullptr;  // Then the slack, and then the heaviest weight, of each counted lane.
};

}  // namespace pips::bitset
