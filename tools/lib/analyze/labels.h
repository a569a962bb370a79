#pragma once

#include <vector>

#include "ir/module.h"
#include "pips/analysis.h"

namespace pips {

// The facts about a placement that a grouping cares for, as labels: for grids "this cell shows 4", for families
// "this kind of domino lies in regions A and C". Two solutions are of one class exactly when they carry each label
// equally often.
class Labels {
 public:
  using LabelId = Id<struct LabelTag>;
  struct Demand {
    LabelId label;
    int times;
  };

  // The module has a board, and outlives this.
  Labels(const Module& module, Grouping grouping);

  IdRange<LabelId> ids() const { return {facts_.size()}; }
  std::span<const LabelId> of(OptionId option) const { return {labels_[option].data(), per_option_}; }
  // The same for labels that speak of one cell, or of one pair of regions.
  std::uint32_t place(LabelId label) const { return facts_[label].first; }
  // Looks random, and depends only on what the label says.
  std::uint64_t hash(LabelId label) const;
  int most_times(LabelId label) const;

  const Cover& whole() const { return module_.cover; }
  // The module's cover, less the solutions that miss a demand. Options keep their ids.
  Cover narrowed(std::span<const Demand> demands) const;

 private:
  using Fact = std::pair<std::uint32_t, std::uint32_t>;  // A place, and what lies there.
  std::array<Fact, 2> facts_of(OptionId option) const;

  const Module& module_;
  Grouping grouping_;
  std::size_t per_option_;
  std::vector<Fact> facts_;  // Sorted.
  std::vector<std::array<LabelId, 2>> labels_;
};

}  // namespace pips
