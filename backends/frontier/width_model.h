#pragma once

#include <cmath>
#include <vector>

#include "backends/support/incidence.h"
#include "backends/support/rough_math.h"

namespace pips::frontier {

// Guesses the logarithm of the number of states once some options are decided, as a sum over the items. An item adds
// nothing before its first option or after its last, and most when a solution is as likely to have taken its options
// from either side. So the guess is the frontier's size, weighted by how uncertain each item on it is.
class WidthModel {
 public:
  static constexpr int kUnitsPerBit = 64;  // Whole numbers, so that equal frontiers tie exactly.

  WidthModel(const Survey& survey, const Incidence& incidence);

  // In proportion to a guess at the share of solutions that hold the option, and never 0.
  Word mass(Word option) const { return masses_[option]; }
  // For an item whose decided options have so much mass.
  int width(Word item, Word decided) const {
    const auto [total, spread, supply] = items_[item];
    const float both = static_cast<float>(decided) * static_cast<float>(total - decided);
    return static_cast<int>(kUnitsPerBit *
                            rough_log2(1 + std::min(spread * std::sqrt(both),
                                                    supply * static_cast<float>(std::min(decided, total - decided)))));
  }

 private:
  struct ItemModel {
    Word total;    // Of its options' masses.
    float spread;  // Its values besides the first, over half that total.
    float supply;  // The weight that goes with a unit of mass. A total can have no more values than either side adds.
  };

  std::vector<Word> masses_;
  std::vector<ItemModel> items_;
};

}  // namespace pips::frontier
