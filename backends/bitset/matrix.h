#pragma once

#include <memory>
#include <span>
#include <vector>

#include "backends/bitset/aligned_words.h"
#include "backends/bitset/kernel.h"
#include "ir/cover.h"

namespace pips::bitset {

// A cover re-encoded as the tables that kernel.h describes. Options that can never fit are left out, as are items
// that nothing names or needs.
class Matrix {
 public:
  // Works out the layout in time linear in the cover. The tables, which grow as items times options, wait for build().
  Matrix(const Cover& cover, const Kernel& kernel);

  // Whether the tables and a deepest path of states stay within what the engine will allocate.
  bool fits() const;
  // The words that counting the options of every item reads.
  std::size_t scan_words() const { return std::size_t{tables_.live_words} * tables_.lanes; }
  void build();

  const Kernel& kernel() const { return kernel_; }
  const Tables& tables() const { return tables_; }
  std::size_t option_count() const { return origin_.size(); }
  std::size_t entry_count() const { return entry_count_; }
  OptionId origin(Word option) const { return origin_[option]; }
  std::span<const Step> steps(Word option) const {
    return {tables_.steps + tables_.step_starts[option], tables_.steps + tables_.step_starts[option + 1]};
  }
  // No path chooses more options.
  std::size_t depth() const { return depth_; }
  // Whether each option names a required item, so that the search never has to branch on a tallied one.
  bool branches_on_required() const { return branches_on_required_; }
  // The lanes of the required items are those from tables().tallied_lanes up to this.
  Word required_end() const { return required_end_; }

  // The live options and rooms before any choice.
  void write_root(Word* state) const;
  Header& header(Word* state) const { return *reinterpret_cast<Header*>(state + tables_.live_words + tables_.lanes); }
  const std::uint64_t* key(Word* state) const { return reinterpret_cast<const std::uint64_t*>(&header(state) + 1); }

 private:
  enum class Use : std::uint8_t { tallied, required, optional, unused };

  struct ItemPlan {
    std::int32_t least = INT32_MAX;  // Of its entries' amounts, in which colors are negative.
    std::int32_t most = INT32_MIN;
    Use use = Use::unused;
    bool ranked = false;
    Word lane = 0;
    Word row = 0;
    Word rows = 1;

    bool colored() const { return least < 0; }
  };

  void survey_options();
  void classify_items();
  void rank_amounts();
  void assign_lanes();
  void fill_lanes();
  void fill_options();
  void finish_rows();
  Word rank_of(const ItemPlan& plan, std::int32_t amount) const;
  Word* row(std::size_t index) const { return conflicts_ + index * tables_.live_words; }

  const Cover& cover_;
  const Kernel& kernel_;
  std::vector<ItemPlan> plans_;
  std::vector<OptionId> origin_;
  std::vector<std::int32_t> ranked_;
  std::size_t entry_count_ = 0;
  std::size_t row_count_ = 0;
  std::size_t depth_ = 0;
  Word tallied_items_ = 0;
  Word required_end_ = 0;
  Word item_lanes_end_ = 0;
  bool branches_on_required_ = true;

  Tables tables_{};
  AlignedWords words_;
  Word* conflicts_ = nullptr;
  Word* root_rooms_ = nullptr;
  std::unique_ptr<Step[]> steps_;
};

}  // namespace pips::bitset
