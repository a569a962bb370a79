#pragma once

#include "tools/lib/search/ask.h"

// The board as a shape, whatever its rules and dominoes.
namespace pips {

// A puzzle with no rules and only 0-0s, whose solutions are the tilings of an even number of cells.
Puzzle blank_puzzle(std::vector<Cell> cells);

Count count_tilings(const Board& board, const Budget& budget);

}  // namespace pips
