#pragma once

#include <vector>

#include "frontend/screenshot/seen_board.h"

namespace pips::screenshot {

// The cells of each tinted region, in reading order, so that its badge belongs on the last. Other cells are free.
// Whatever does not add up joins the board's flaws.
std::vector<std::vector<Cell>> find_regions(SeenBoard& board);

}  // namespace pips::screenshot
