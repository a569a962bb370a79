#pragma once

#include "backends/strategy.h"

namespace pips::cdcl {

// Conflict-driven clause learning, for covers with few solutions or none. It meets them one by one.
std::unique_ptr<Strategy> strategy(Problem& problem, unsigned seed);

}  // namespace pips::cdcl
