#pragma once

#include "pips/check.h"
#include "tools/lib/search/ask.h"

// Which of a puzzle's rules matter. Each function may throw Stopped.
namespace pips {

// `solutions` is the puzzle's own count.
SpareRules find_spare_rules(const Puzzle& puzzle, const Count& solutions, const Budget& budget = {});

// The puzzle has no solution. Throws Stopped.
Obstacle find_obstacle(const Puzzle& puzzle, const Budget& budget);

}  // namespace pips
