#pragma once

#include "backends/estimate/estimate.h"
#include "backends/estimate/sampler.h"

namespace pips::estimation {

// Of the logarithms of the runs that reached a solution.
struct Spread {
  explicit Spread(std::span<const Run> runs);

  double count = 0;
  double mean = -HUGE_VAL;
  double variance = 0;
};

// The mean of independent runs, each weighted by its width, and its interval. No figure is below the solutions that
// are `known`. Nothing unless there are two runs, and one reached a solution.
std::optional<Estimate> combine(std::span<const Run> runs, const Count& known);

}  // namespace pips::estimation
