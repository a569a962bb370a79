#pragma once

#include <cmath>

#include "backends/support/linear_system.h"
#include "backends/support/partial_solution.h"

namespace pips::cheapest {

// Each solution that could still become an incumbent costs at least the bound, plus its penalties. None is negative.
struct RootBound {
  double bound = -HUGE_VAL;
  std::vector<double> penalties;    // [option id]: for taking it.
  std::vector<double> if_left_out;  // [option id]
  std::vector<double> if_unused;    // [item], of those that take at most one option.
};

// What any prices say of the solutions that are left.
RootBound root_bound(const Survey& survey, const LinearSystem& system, const PartialSolution& left,
                     std::span<const double> costs, std::span<const double> prices);

}  // namespace pips::cheapest
