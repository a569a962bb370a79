#pragma once

#include "backends/strategy.h"

namespace pips::local {

// Local search, for one solution of a large cover that has many. It cannot prove that there is none.
std::unique_ptr<Strategy> strategy(Problem& problem, unsigned seed);

}  // namespace pips::local
