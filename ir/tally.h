#pragma once

#include <span>
#include <vector>

#include "ir/cover.h"

namespace pips {

// What a growing set of chosen options has used of each item.
class Tally {
 public:
  explicit Tally(const Cover& cover) : cover_(&cover), weights_(cover.item_count()), colors_(cover.item_count()) {}

  // Whether the option can join those added so far without passing an upper bound or clashing in color.
  bool fits(OptionId option) const;
  void add(OptionId option);
  // Adds options from anywhere. False, with only some added, if one is unknown, removed, repeated or does not fit.
  bool add_all(std::span<const OptionId> options);

  Weight weight(ItemId item) const { return weights_[item]; }
  Color color(ItemId item) const { return colors_[item]; }
  bool lower_bounds_met() const;

 private:
  const Cover* cover_;
  std::vector<Weight> weights_;
  std::vector<Color> colors_;
};

}  // namespace pips
