#pragma once

#include <array>
#include <vector>

#include "frontend/screenshot/half.h"

namespace pips::screenshot {

// A domino as it appears in the picture.
struct SeenDomino {
  Box box;
  std::array<Half, 2> halves;  // The upper or left one first.
};

struct SeenBoard;

// The dominoes beside the board, in reading order.
std::vector<SeenDomino> read_tray(const Picture& picture, const SeenBoard& board);

}  // namespace pips::screenshot
