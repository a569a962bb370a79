#pragma once

#include <optional>
#include <string>
#include <vector>

#include "pips/check.h"
#include "tools/lib/search/ask.h"

// The board as a shape, whatever its rules and dominoes.
namespace pips {

// A puzzle with no rules and only 0-0s, whose solutions are the tilings of an even number of cells.
Puzzle blank_puzzle(std::vector<Cell> cells);

Count count_tilings(const Board& board, const Budget& budget);

// Nothing if the board has a tiling. No cell of the result can be left out of it.
std::optional<HallViolator> find_hall_violator(const Board& board);

// "r1c1 and r1c3 each need a neighbor of their own, but have only r1c2 between them".
std::string describe(const HallViolator& violator, const CellNames& names);

}  // namespace pips
