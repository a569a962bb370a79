#pragma once

#include <random>

#include "backends/frontier/width_model.h"
#include "backends/strategy.h"

namespace pips::frontier {

// An order in which to decide the options. A solution takes at most one option of each step.
struct StaticOrder {
  Lists<Word> steps;
  std::vector<float> widths;  // [step]: the model's guess, in bits, at the states before it.
  std::vector<ItemId> items;  // Those whose options make up a step, in order.
  std::vector<Word> groups;   // As the planner knows it.
  double cost = 0;            // In proportion to the work that the widths promise.
};

// Looks for an order that keeps the frontier narrow, by beam search on its width (after Inoue and Minato). Each round
// has a wider beam than the last, so a caller can spend on planning in proportion to the work that it may save.
class Planner {
 public:
  explicit Planner(Problem& problem);

  // The work that making one takes.
  static Work first_work(const Survey& survey);
  const StaticOrder& best() const { return best_; }
  // Runs the next round, and returns whether it found a better order.
  bool improve();
  // For a caller that has its own way to compare orders: another good one each time, which begins as the groups of an
  // earlier variant do, if any, and then takes a random turn.
  StaticOrder variant(std::span<const Word> base, std::size_t beam, std::minstd_rand& random);
  Work next_work() const;
  Work spent() const { return spent_; }

 private:
  // Options that are decided together: those of one primary item, or a single one.
  struct Groups {
    Lists<Word> options;
    std::vector<Word> items;  // [group], or kNone.
    std::vector<Word> of_item;
    Lists<Word> of_option;  // A few of them.
    std::vector<Word> breadth_first;
    std::vector<Word> best;
    double best_cost = 0;
  };
  // The start of an order.
  struct Prefix {
    std::vector<Word> masses;           // [item]: of its decided options.
    std::vector<std::uint8_t> decided;  // [option]
    std::vector<std::uint8_t> listed;   // [group]: it is or was a candidate.
    std::vector<Word> candidates;       // The groups next to the frontier, the oldest first.
    std::size_t unlisted = 0;           // In the breadth-first order, none before this is.
    std::size_t guided = 0;             // Where a guide gives the candidates, how many it has.
    std::size_t options_left = 0;
    std::uint64_t hash = 0;  // Of the decided options.
    int width = 0;
    double cost = 0;
    Word trail = 0;
  };
  struct Extension {
    int width;
    double cost;
    std::uint64_t hash;
    Word prefix;
    Word group;
    Word options;
  };
  static constexpr Word kNone = UINT32_MAX;

  Groups make_groups(bool singly) const;
  std::vector<Word> breadth_first(const Groups& groups, Word start);
  bool is_exclusive(const Groups& groups, Word group) const;
  bool is_hub(Word item) const { return incidence_.columns[item].size() > longest_local_column_; }
  Prefix empty_prefix(const Groups& groups) const;
  Extension weigh(const Prefix& prefix, std::span<const Word> options);
  void extend(const Groups& groups, Prefix& prefix, const Extension& extension);
  std::vector<Word> beam_search(const Groups& groups, Prefix first, std::span<const Word> starts, std::size_t beam,
                                double to_beat, std::span<const Word> guide = {});
  Work smoothing_work(const Groups& groups) const;
  bool sweep_lines(Groups& groups);
  StaticOrder replay(const Groups& groups, std::span<const Word> order);
  bool consider(Groups& groups, std::vector<Word> order);

  const Survey& survey_;
  const Incidence& incidence_;
  StopCondition stop_;
  std::size_t beam_bytes_;
  WidthModel model_;
  std::size_t longest_local_column_;
  std::vector<Groups> groupings_;
  std::vector<Word> added_;  // [item]: scratch space for weigh, and all 0 between calls.
  std::vector<Word> touched_;
  StaticOrder best_;
  std::size_t round_ = 0;
  std::minstd_rand random_;
  Work spent_ = 0;
  Work greedy_work_ = 0;  // For each place in the beam.
};

}  // namespace pips::frontier
