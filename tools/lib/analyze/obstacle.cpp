#include "tools/lib/analyze/obstacle.h"

#include "tools/lib/analyze/hall_violator.h"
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

}  // namespace pips
