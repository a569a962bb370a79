#pragma once

#include <string>
#include <vector>

#include "pips/puzzle.h"
#include "tools/render/terminal/canvas.h"

namespace pips {

// A cell as a picture shows it.
struct GridCell {
  Cell cell;
  int group;  // A wall runs wherever a group ends. Cells of kNoGroup have none of their own.
  std::string text;
  Ink ink;
};

inline constexpr int kNoGroup = -1;

// Draws the cells `width` columns wide, under their row and column numbers. A run of empty rows or columns shrinks to
// one, and cells too scattered for a grid are listed.
std::string draw_grid(const std::vector<GridCell>& cells, std::size_t width, TextStyle style);

}  // namespace pips
