#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ir/board.h"

namespace pips {

// Why a board has no tiling: each of `cells` needs a neighbor of its own, and between them they have one too few.
struct Bottleneck {
  std::vector<Cell> cells;
  std::vector<Cell> neighbors;
};

// Nothing if the board has a tiling. No cell of the result can be left out of it.
std::optional<Bottleneck> find_bottleneck(const Board& board);

// "r1c1 and r1c3 each need a neighbor of their own, but have only r1c2 between them".
std::string describe(const Bottleneck& bottleneck, const CellNames& names);

}  // namespace pips
