#pragma once

#include "backends/strategy.h"

// Frontier search: breadth first, with equal states merged. docs/architecture.md has the map.
namespace pips::frontier {

// In one planned order, with states that hold only the frontier.
std::unique_ptr<Strategy> fixed_order_strategy(Problem& problem);
// With propagation in every state, and forced items first.
std::unique_ptr<Strategy> propagating_strategy(Problem& problem);

}  // namespace pips::frontier
