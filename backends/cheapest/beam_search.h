#pragma once

#include "backends/cheapest/incumbents.h"
#include "backends/cheapest/root_bound.h"

namespace pips::cheapest {

enum class Layers : std::uint8_t { fixed_order, propagating };

// Frontier searches that keep only the paths with the least reduced cost, ever more of them. Each leaves a diagram,
// whose shortest paths go to the incumbents. It has the answer once all that a search dropped is too dear to matter,
// which where the frontier is narrow is because it dropped nothing.
std::unique_ptr<Strategy> beam_strategy(Problem& problem, Layers layers, const RootBound& root, Incumbents& incumbents);

}  // namespace pips::cheapest
