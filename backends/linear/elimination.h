#pragma once

#include "backends/strategy.h"

namespace pips::linear {

// Gaussian elimination, which can only prove that there is no solution. It finds the coloring arguments of tilings,
// such as that of the mutilated chessboard, which take any search exponential time.
std::unique_ptr<Strategy> strategy(Problem& problem);

}  // namespace pips::linear
