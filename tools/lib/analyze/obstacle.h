#pragma once

#include "pips/check.h"
#include "tools/lib/search/budget.h"

namespace pips {

// The puzzle has no solution. Throws Stopped.
Obstacle find_obstacle(const Puzzle& puzzle, const Budget& budget);

}  // namespace pips
