#pragma once

#include <vector>

#include "ir/board.h"
#include "ir/support/random_generator.h"

namespace pips {

// For each cell, the other cell of its domino. The board has a tiling.
std::vector<CellId> random_tiling(const Board& board, RandomGenerator& random);

}  // namespace pips
