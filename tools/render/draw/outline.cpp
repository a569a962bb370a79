#include "tools/render/draw/outline.h"

#include <algorithm>
#include <array>

#include "tools/lib/search/naming.h"

namespace pips {
namespace {

// Clockwise from east, so that the next heading is a right turn.
constexpr std::array<Cell, 4> kHeadings{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};

int right_of(int heading) { return (heading + 1) % 4; }
int left_of(int heading) { return (heading + 3) % 4; }
Cell step_from(Cell cell, int heading) {
  return {cell.row + kHeadings[heading].row, cell.column + kHeadings[heading].column};
}

// A walk along the border with the cell on its right hand.
struct BorderWalk {
  Cell cell;
  int heading;

  auto operator<=>(const BorderWalk&) const = default;  // NOLINT(modernize-use-nullptr): as for Cell.
};

BorderWalk next_side(const Shape& shape, BorderWalk walk) {
  const Cell ahead = step_from(walk.cell, walk.heading);
  if (!shape.contains(ahead)) return {walk.cell, right_of(walk.heading)};
  const Cell around = step_from(ahead, left_of(walk.heading));
  return shape.contains(around) ? BorderWalk{around, left_of(walk.heading)} : BorderWalk{ahead, walk.heading};
}

// The point where the corner at the end of the walk's side begins to curve, and the curve.
std::string rounded_corner(BorderWalk walk, int turned, double inset, double radius) {
  const bool convex = turned == right_of(walk.heading);
  const double bend = convex ? radius : std::max(radius / 2 + inset, 2.0);
  const auto start = [&](int Cell::*axis) {
    const int forward = kHeadings[walk.heading].*axis;
    const int inward = kHeadings[right_of(walk.heading)].*axis + kHeadings[right_of(turned)].*axis;
    const double corner = walk.cell.*axis + (1 + forward + kHeadings[left_of(walk.heading)].*axis) / 2.0;
    return corner * kCellSize + inset * inward - bend * forward;
  };
  const auto travel = [&](int Cell::*axis) { return bend * (kHeadings[walk.heading].*axis + kHeadings[turned].*axis); };
  return format("{0:g} {1:g}a{2:g} {2:g} 0 0 {3:d} {4:g} {5:g}", start(&Cell::column), start(&Cell::row), bend, convex,
                travel(&Cell::column), travel(&Cell::row));
}

}  // namespace

std::string outline_of(const Shape& shape, double inset, double radius) {
  std::string path;
  std::set<BorderWalk> walked;
  for (const Cell cell : shape) {
    // Every loop has a stretch along the top of some cell.
    BorderWalk walk{cell, 0};
    if (shape.contains(step_from(cell, left_of(0))) || walked.contains(walk)) continue;
    char command = 'M';
    while (walked.insert(walk).second) {
      const BorderWalk next = next_side(shape, walk);
      if (next.heading != walk.heading) {
        path += command + rounded_corner(walk, next.heading, inset, radius);
        command = 'L';
      }
      walk = next;
    }
    path += 'Z';
  }
  return path;
}

std::vector<Shape> parts_of(Shape shape) {
  std::vector<Shape> parts;
  while (!shape.empty()) {
    Shape& part = parts.emplace_back();
    for (std::vector<Cell> pending{*shape.begin()}; !pending.empty();) {
      const Cell cell = pending.back();
      pending.pop_back();
      if (shape.erase(cell) == 0) continue;
      part.insert(cell);
      for (int heading = 0; heading < 4; ++heading) pending.push_back(step_from(cell, heading));
    }
  }
  return parts;
}

}  // namespace pips
