#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ir/board.h"
#include "pips/check.h"
#include "tools/lib/search/budget.h"

namespace pips {

// The puzzle has no solution. Throws Stopped.
Obstacle find_obstacle(const Puzzle& puzzle, const Budget& budget);

// Nothing if the board has a tiling. No cell of the result can be left out of it.
std::optional<HallViolator> find_hall_violator(const Board& board);

// "r1c1 and r1c3 each need a neighbor of their own, but have only r1c2 between them".
std::string describe(const HallViolator& violator, const CellNames& names);

}  // namespace pips
