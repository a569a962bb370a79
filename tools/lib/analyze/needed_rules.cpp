#include "tools/lib/analyze/needed_rules.h"

#include "ir/support/text.h"
#include "tools/lib/analyze/tilings.h"

namespace pips {
namespace {

std::vector<RegionId> ruled_regions(const Puzzle& puzzle) {
  return list_if<RegionId>(IdRange<RegionId>{puzzle.regions.size()},
                           [&](RegionId id) { return !puzzle.regions[id].is_free(); });
}

// The region's cells become free. Cells, regions and options all keep their ids.
Puzzle without_rule(Puzzle puzzle, RegionId region) {
  Region& freed = puzzle.regions[region];
  freed = {.cells = std::move(freed.cells)};
  return puzzle;
}

// Dropping a rule loses no solution, so a count that does not rise means the same solutions.
bool has_no_more_than(const Puzzle& puzzle, const Count& solutions, const Budget& budget) {
  const Module module = prepared(puzzle);
  if (solutions == 0) return !first_solution(module, budget);
  return count_solutions(module, budget, (solutions + 1).to_uint64()) == solutions;
}

// Drops each candidate in turn unless that adds a solution, and returns those dropped. One that has to stay would
// have to stay later too, when there are fewer rules.
std::vector<RegionId> drop_rules(Puzzle puzzle, const std::vector<RegionId>& candidates, const Count& solutions,
                                 const Budget& budget) {
  std::vector<RegionId> dropped;
  for (const RegionId region : candidates) {
    Puzzle looser = without_rule(puzzle, region);
    if (!has_no_more_than(looser, solutions, budget)) continue;
    puzzle = std::move(looser);
    dropped.push_back(region);
  }
  return dropped;
}

}  // namespace

SpareRules find_spare_rules(const Puzzle& puzzle, const Count& solutions, const Budget& budget) {
  SpareRules spare;
  for (const RegionId region : ruled_regions(puzzle))
    if (has_no_more_than(without_rule(puzzle, region), solutions, budget)) spare.each.push_back(region);
  spare.together = drop_rules(puzzle, spare.each, solutions, budget);
  return spare;
}

Obstacle find_obstacle(const Puzzle& puzzle, const Budget& budget) {
  Obstacle obstacle;
  obstacle.violator = find_hall_violator(Board(std::make_shared<Puzzle>(puzzle)));
  if (obstacle.violator) {
    obstacle.cells = obstacle.violator->cells;
    return obstacle;
  }
  obstacle.conflict = ruled_regions(puzzle);
  for (const RegionId id : drop_rules(puzzle, obstacle.conflict, 0, budget)) std::erase(obstacle.conflict, id);
  for (const RegionId id : obstacle.conflict)
    std::ranges::copy(puzzle.regions[id].cells, std::back_inserter(obstacle.cells));
  return obstacle;
}

Obstacle find_obstacle(const Instance& instance, const SearchSettings& settings) {
  return find_obstacle(instance.need_puzzle(), CallBudget(settings));
}

}  // namespace pips
