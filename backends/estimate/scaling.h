#pragma once

#include "backends/strategy.h"

namespace pips::estimation {

// Iterative proportional scaling (Sinkhorn's, for any cover): each item gets a multiplier, so that if every option
// were taken in proportion to the product of its items' multipliers, each item would meet its bounds on average.
// An option that several items compete for is also divided by its chance of being left out. That is the Bethe
// approximation, which belief propagation would reach, and without it a tiling's multipliers are far off.
// Sampling by those products spends the scarce items at the pace at which solutions do.
struct Scaling {
  Scaling(Problem& problem, Work most_work);

  std::vector<double> odds;    // [option]: the whole product.
  std::vector<double> shares;  // [option]: of the solutions that take it, by that model.
  std::vector<double> logs;    // [item]: of its multiplier.
  // [option]: the product over its items whose total is fixed. Along a path these multiply to something that depends
  // only on the state that is reached, and that is the same for all solutions.
  std::vector<double> tilts;
  Work spent = 0;
};

}  // namespace pips::estimation
