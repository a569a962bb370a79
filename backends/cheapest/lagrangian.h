#pragma once

#include "backends/support/linear_system.h"
#include "backends/support/partial_solution.h"

namespace pips::cheapest {

// Any prices on the constraints give a lower bound on the cost of the solutions that are left. This works it out with
// every rounding error on the safe side, so prices may come from inexact arithmetic: bad ones only prune less.
//
// With no `costs` they are all 0, and a positive bound proves that there is no solution. `reduced`, if any, gets for
// each live option what the bound rises by if it is taken or, if negative, by minus that if it is not.
double lagrangian_bound(const LinearSystem& system, const PartialSolution& left, std::span<const double> costs,
                        std::span<const double> prices, std::span<double> reduced = {});

// One pass of dual ascent: each constraint in turn gets the least that any of its options has left to pay.
std::vector<double> greedy_prices(const LinearSystem& system, std::vector<double> costs);

}  // namespace pips::cheapest
