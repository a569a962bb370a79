#pragma once

#include "backends/cheapest/incumbents.h"
#include "backends/cheapest/root_bound.h"

namespace pips::cheapest {

// Iterative deepening (Korf's IDA*): depth-first searches for the solutions under a threshold on the cost, which rises
// until it passes the incumbents' ceiling. A node is bounded by dual ascent from its parent's reduced costs. That is
// weaker than the simplex method and many times as quick, which pays on small covers and for long lists of the best.
std::unique_ptr<Strategy> deepening_strategy(Problem& problem, const RootBound& root, Incumbents& incumbents);

}  // namespace pips::cheapest
