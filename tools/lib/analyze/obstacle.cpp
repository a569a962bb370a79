#include "tools/lib/analyze/obstacle.h"

#include "ir/support/format.h"
#include "tools/lib/analyze/needed_rules.h"
#include "tools/render/hints/phrases.h"

namespace pips {

Obstacle find_obstacle(const Puzzle& puzzle, const Budget& budget) {
  Obstacle obstacle;
  obstacle.bottleneck = find_bottleneck(Board(std::make_shared<Puzzle>(puzzle)));
  if (obstacle.bottleneck) {
    obstacle.cells = obstacle.bottleneck->cells;
    obstacle.words = "the board cannot be tiled: " + describe(*obstacle.bottleneck, CellNames(puzzle));
    return obstacle;
  }
  obstacle.conflict = find_conflict(puzzle, budget);
  std::vector<std::string> demands;
  for (const RegionId id : obstacle.conflict) {
    const Region& region = puzzle.regions[id];
    obstacle.cells.insert(obstacle.cells.end(), region.cells.begin(), region.cells.end());
    demands.push_back(format("region {} {}", region.name, demand_of(region)));
  }
  obstacle.words = "no way of laying these dominoes lets " + listed(demands);
  return obstacle;
}

Obstacle find_obstacle(const Instance& instance, const SearchSettings& settings) {
  return find_obstacle(instance.need_puzzle(), CallBudget(settings));
}

}  // namespace pips
