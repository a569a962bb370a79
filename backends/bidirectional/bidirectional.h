#pragma once

#include "backends/strategy.h"

// Counting by dynamic programming over the subsets of some pieces, from both ends to the middle.
namespace pips::bidirectional {

// For the task `count`. It retires unless the cover has a Relaxation.
std::unique_ptr<Strategy> strategy(Problem& problem);

}  // namespace pips::bidirectional
