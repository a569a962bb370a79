#pragma once

#include "backends/strategy.h"

// Dynamic programming over the subsets of some pieces, from both ends to the middle.
namespace pips::bidirectional {

// For a count or a diagram. It retires unless the cover has a Relaxation.
std::unique_ptr<Strategy> strategy(Problem& problem);

}  // namespace pips::bidirectional
