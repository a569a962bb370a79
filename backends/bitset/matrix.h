#pragma once

#include <memory>
#include <span>
#include <vector>

#include "backends/bitset/aligned_words.h"
#include "backends/bitset/kernel.h"
#include "ir/cover.h"

namespace pips::bitset {

// Twins are neighboring options with equal entries, of which a solution can hold only one: a domino either way round
// inside a sum region, say. Where nobody asks which was taken, one can stand for all.
enum class Twins : std::uint8_t { apart, merged };

// A cover re-encoded as the tables that kernel.h describes. Options that can never fit are left out, as are items
// that nothing names or needs.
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
  std::size_t option_count() const { return origin_.size(); }
  std::size_t entry_count() const { return entry_count_; }
  OptionId origin(Word option) const { return origin_[option]; }
  // How many ways there are to take the options that led to a state.
  Word ways_to(const Header& header) const {
    Word ways = 1;
    for (Word step = 0; step < header.trail_length; ++step) ways *= copies_[header.trail[step]];
    return ways;
  }
  const Word* options_of(Word lane) const { return row(lane); }

  // The live options and rooms before any choice.
  void write_root(Word* state) const;
  Header& header(Word* state) const {
    return *reinterpret_cast<Header*>(state + tables_.live_words + tables_.tallied_lanes);
  }
  const std::uint64_t* key(Word* state) const { return reinterpret_cast<const std::uint64_t*>(&header(state) + 1); }

  // A Job whose scratch space is the first job_words() of `space`.
  std::size_t job_words() const { return round_up(2 * tables_.lanes + tables_.live_words + 2, AlignedWords::kPerLine); }
  void lend_scratch(Job& job, Word* space) const {
    job.counts = space;
    job.scratch = space + tables_.lanes;
  }

 private:
  // In the order of their lanes.
  enum Group : std::uint8_t { kNeedy, kCapped, kRequired, kUnused };

  struct ItemPlan {
    std::int32_t least = INT32_MAX;  // Of its entries' amounts, in which colors are negative.
    std::int32_t most = INT32_MIN;
    Word lane = 0;
    Word row = 0;
    Word rows = 0;  // None if it takes one option at most.
    Group group = kUnused;
    bool ranked = false;

    bool colored() const { return least < 0; }
  };

  void survey_options(Twins twins);
  bool is_twin_of_last(std::span<const Entry> entries) const;
  void classify_items();
  void assign_lanes();
  void assign_rows();
  void rank_amounts();
  void fill_lanes();
  void fill_options();
  void finish_rows();
  void lay_out_state();
  Word rank_of(const ItemPlan& plan, std::int32_t amount) const;
  Word* row(std::size_t index) const { return conflicts_ + index * tables_.live_words; }

  const Cover& cover_;
  const Kernel& kernel_;
  std::vector<ItemPlan> plans_;
  std::vector<OptionId> origin_;
  std::vector<std::uint8_t> copies_;
  std::vector<std::int32_t> ranked_;
  std::size_t entry_count_ = 0;
  std::size_t row_count_ = 0;
  std::size_t depth_ = 0;  // No path chooses more options.
  Word tallied_items_ = 0;
  Word required_items_ = 0;

  Tables tables_{};
  AlignedWords words_;
  Word* conflicts_ = nullptr;
  Word* root_rooms_ = nullptr;
  std::unique_ptr<StepStarts[]> step_starts_;
  std::unique_ptr<TallyStep[]> tallies_;
};

}  // namespace pips::bitset
