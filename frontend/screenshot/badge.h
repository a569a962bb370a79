#pragma once

#include <optional>
#include <vector>

#include "frontend/screenshot/picture.h"

// The diamonds that carry the rules. They are the one part of the game that looks alike on every screen, so the
// reading starts from them. Lengths without a unit are in cells.
namespace pips::screenshot {

inline constexpr float kBadgeRadius = 0.435F;         // |x| + |y| along the straight edges.
inline constexpr Point kBadgeOffset{-0.012F, 0.03F};  // Of the center from its cell's bottom right corner.

struct Badge {
  Point center;
  float pitch;  // The cell size in pixels that goes with it.
  Color color;

  Box box() const { return Box::around(center, 0.4F * pitch); }
};

// The badges whose shape is plain to see, all of about one size. One that is clipped or crowded may be missed.
std::vector<Badge> find_badges(const Picture& picture);

// The badge at a known place on a cell of this color. It need not be whole.
std::optional<Badge> badge_at(const Picture& picture, Point center, float pitch, Color cell);

}  // namespace pips::screenshot
