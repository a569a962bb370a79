#pragma once

#include <array>
#include <vector>

#include "backends/support/incidence.h"

namespace pips::frontier {

using Point = std::array<float, 2>;

// Spectral embedding: draws the options in the plane so that those which share an item lie close together. A mesh comes
// out in its own shape, however its items were listed, and a straight line can then sweep it. The points are smoothed
// from the given ones so many times, through the items that have at most `longest_column` options.
std::vector<Point> embed(const Incidence& incidence, std::vector<Point> points, std::size_t rounds,
                         std::size_t longest_column);

// The groups of options, in the order in which a line that moves in the direction meets their centers.
std::vector<Word> order_along(const std::vector<Point>& points, const Lists<Word>& groups, Point direction);

}  // namespace pips::frontier
