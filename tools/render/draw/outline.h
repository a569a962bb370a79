#pragma once

#include <set>
#include <string>
#include <vector>

#include "pips/puzzle.h"

namespace pips {

inline constexpr int kCellSize = 60;  // In a picture's own units.

using Shape = std::set<Cell>;

// SVG path data for the border of the cells, holes included, moved inwards by `inset` and with rounded corners.
std::string outline_of(const Shape& shape, double inset, double radius);

// The parts that hang together side by side, in the reading order of their first cells.
std::vector<Shape> parts_of(Shape shape);

}  // namespace pips
