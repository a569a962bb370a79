#include "pips/render.h"

#include "frontend/placement.h"
#include "ir/support/format.h"
#include "ir/support/text.h"
#include "tools/lib/analyze/hall_violator.h"
#include "tools/lib/search/instance.h"
#include "tools/render/draw/board_svg.h"
#include "tools/render/terminal/draw_board.h"

namespace pips {

std::string draw_text(const Puzzle& puzzle, const Position& position, TextStyle style) {
  const Position placed = make_instance(puzzle, position).placed;
  return draw_board(puzzle, {placed}, style) + draw_tray(puzzle, placed, style);
}

std::string draw_svg(const Puzzle& puzzle, const Position& position, std::string_view title) {
  const Position placed = make_instance(puzzle, position).placed;
  return draw_board_file(puzzle, {.position = placed, .tray = placed_count(placed) < placed.size()}, title);
}

std::string describe(const Obstacle& obstacle, const Puzzle& puzzle) {
  if (obstacle.violator) return "the board cannot be tiled: " + describe(*obstacle.violator, CellNames(puzzle));
  std::vector<std::string> demands;
  demands.reserve(obstacle.conflict.size());
  for (const RegionId id : obstacle.conflict)
    demands.push_back(format("region {} {}", puzzle.regions.at(id).name, demand_of(puzzle.regions[id])));
  return "no way of laying these dominoes lets " + listed(demands);
}

}  // namespace pips
