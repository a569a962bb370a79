#include "tools/lib/analyze/obstacle.h"

#include "ir/support/format.h"
#include "ir/support/text.h"
#include "passes/matching.h"
#include "tools/lib/analyze/needed_rules.h"

namespace pips {

Obstacle find_obstacle(const Puzzle& puzzle, const Budget& budget) {
  Obstacle obstacle;
  obstacle.violator = find_hall_violator(Board(std::make_shared<Puzzle>(puzzle)));
  if (obstacle.violator) {
    obstacle.cells = obstacle.violator->cells;
    return obstacle;
  }
  obstacle.conflict = find_conflict(puzzle, budget);
  for (const RegionId id : obstacle.conflict) {
    const Region& region = puzzle.regions[id];
    obstacle.cells.insert(obstacle.cells.end(), region.cells.begin(), region.cells.end());
  }
  return obstacle;
}

Obstacle find_obstacle(const Instance& instance, const SearchSettings& settings) {
  return find_obstacle(instance.need_puzzle(), CallBudget(settings));
}

std::optional<HallViolator> find_hall_violator(const Board& board) {
  const Matching matching(board, [](EdgeId) { return true; });
  if (matching.is_tiling()) return std::nullopt;
  const HallSet set = matching.violator();
  HallViolator violator;
  for (const CellId cell : set.cells) violator.cells.push_back(board.cell(cell));
  for (const CellId cell : set.partners) violator.neighbors.push_back(board.cell(cell));
  return violator;
}

std::string describe(const HallViolator& violator, const CellNames& names) {
  constexpr std::size_t kMostNamed = 6;
  const auto& [cells, neighbors] = violator;
  const auto name = [&](Cell cell) { return names.name(cell); };
  if (neighbors.empty()) return format("{} has no neighbor", names.name(cells.front()));
  if (cells.size() > kMostNamed)
    return format("{} cells, from {} to {}, each need a neighbor of their own, but have only {} between them",
                  cells.size(), names.name(cells.front()), names.name(cells.back()), neighbors.size());
  return format("{} each need a neighbor of their own, but have only {} between them", listed(names_of(cells, name)),
                listed(names_of(neighbors, name)));
}

}  // namespace pips
