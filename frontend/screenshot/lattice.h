#pragma once

#include <vector>

#include "frontend/screenshot/badge.h"
#include "ir/puzzle.h"

namespace pips::screenshot {

// Where the cells lie.
struct Lattice {
  Point origin;  // The top left corner of row 0, column 0.
  float pitch = 0;
  Point badge_offset = kBadgeOffset;

  Point center(Cell cell) const { return origin + Point{cell.column + 0.5F, cell.row + 0.5F} * pitch; }
  Point badge_center(Cell cell) const { return center(cell) + (Point{0.5F, 0.5F} + badge_offset) * pitch; }
  Box box(Cell cell) const { return Box::around(center(cell), pitch / 2); }
  Cell owner_of(Point badge) const { return cell_at(badge - Point{pitch, pitch} * 0.5F); }
  Cell cell_at(Point point) const {
    return {static_cast<int>(std::floor((point.y - origin.y) / pitch)),
            static_cast<int>(std::floor((point.x - origin.x) / pitch))};
  }
};

// The lattice that best fits the badges, of which there must be one, and the edges of the slab around them.
Lattice fit_lattice(const Picture& picture, const std::vector<Badge>& badges);

// The beige of the slab, in either theme.
bool is_slab_color(Color color);

}  // namespace pips::screenshot
