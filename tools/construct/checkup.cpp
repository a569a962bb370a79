#include "tools/construct/checkup.h"

#include <algorithm>
#include <map>

#include "frontend/placement.h"
#include "ir/checker.h"
#include "tools/construct/classes.h"
#include "tools/construct/tiling.h"
#include "tools/driver/run.h"

namespace pips {
namespace {

std::vector<BrokenRule> rules_broken_by(const Position& finished, Puzzle puzzle) {
  Solution solution;
  std::map<Cell, int> grid;
  for (const Domino domino : puzzle.dominoes) {
    const CellPair cells = *finished[solution.size()];
    solution.push_back(cells);
    grid.insert({{cells[0], domino.first}, {cells[1], domino.second}});
  }
  std::vector<BrokenRule> broken;
  for (const RegionId id : IdRange<RegionId>{puzzle.regions.size()}) {
    const Region& region = puzzle.regions[id];
    std::vector<int> values;
    for (const Cell cell : region.cells) values.push_back(grid.at(cell));
    if (rule_info(region.rule).holds(values, region.target)) continue;
    broken.push_back({id, Checker(puzzle).fault_in(solution).value()});  // It names only the first fault.
    puzzle = without_rule(std::move(puzzle), id);
  }
  return broken;
}

Ambiguity find_ambiguity(const Module& module, const Budget& budget) {
  constexpr std::size_t kCompared = 256;
  std::vector<Options> solutions = list_solutions(module.cover, budget, kCompared);
  std::ranges::sort(solutions);
  const auto unshared = [&](const Options& other) {
    Options options;
    std::ranges::set_difference(other, solutions.front(), std::back_inserter(options));
    return options;
  };
  const Options& nearest = *std::ranges::min_element(solutions.begin() + 1, solutions.end(), {},
                                                     [&](const Options& other) { return unshared(other).size(); });
  const Board& board = *module.board;
  Ambiguity ambiguity{{board.solution_of(solutions.front()), board.solution_of(nearest)}, {}};
  for (const OptionId option : unshared(nearest))
    for (const CellId cell : board.placement(option).cells) ambiguity.differences.push_back(board.cell(cell));
  std::ranges::sort(ambiguity.differences);
  return ambiguity;
}

Count whole_class_count(const Module& module, Grouping grouping, const Count& solutions, const Budget& budget) {
  if (solutions <= 1) return solutions;
  const Classes classes = count_classes(module, grouping, budget);
  if (classes.stopped) throw Stopped();
  return classes.count;
}

// What is quick and matters most comes first, so that a timeout loses the least.
void fill_checkup(Checkup& checkup, const Puzzle& puzzle, const Budget& budget) {
  const Module module = prepared(puzzle);
  const std::optional<Options> first = first_solution(module.cover, budget);
  const bool several = first && count_solutions(module.cover, budget, 2) > 1;
  if (several) checkup.ambiguity = find_ambiguity(module, budget);
  if (first && !several) checkup.solution = module.board->solution_of(*first);

  const Count solutions = several ? count_solutions(module.cover, budget) : Count(first ? 1 : 0);
  checkup.solutions = solutions;
  if (!first) checkup.obstacle = find_obstacle(puzzle, budget);
  if (several) checkup.odds = cell_odds(module, budget);
  if (first) {
    checkup.grading = grade_puzzle(puzzle, budget.stop);
    if (!checkup.grading) throw Stopped();
    checkup.spare = find_spare_rules(puzzle, solutions, budget);
  }
  if (several || (!first && !checkup.obstacle->bottleneck)) {
    checkup.change = find_rule_change(puzzle, budget);
    checkup.no_change_helps = !checkup.change;
  }
  checkup.tilings = count_tilings(*module.board, budget);
  checkup.families = whole_class_count(module, Grouping::families, solutions, budget);
  checkup.grids = whole_class_count(module, Grouping::grids, solutions, budget);
}

}  // namespace

Checkup check_puzzle(const Puzzle& puzzle, const Position& placed, const Budget& budget) {
  const Clock::time_point start = Clock::now();
  Checkup checkup;
  if (placed_count(placed) == puzzle.dominoes.size()) checkup.broken = rules_broken_by(placed, puzzle);
  try {
    fill_checkup(checkup, puzzle, budget);
  } catch (const Stopped&) {
    checkup.stopped = true;
  }
  checkup.microseconds = microseconds_since(start);
  return checkup;
}

}  // namespace pips
