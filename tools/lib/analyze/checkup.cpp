#include "pips/check.h"

#include <algorithm>
#include <functional>

#include "ir/support/text.h"
#include "tools/lib/analyze/analysis.h"
#include "tools/lib/analyze/needed_rules.h"
#include "tools/lib/analyze/rule_change.h"
#include "tools/lib/analyze/tilings.h"
#include "tools/lib/analyze/uniqueness.h"
#include "tools/lib/hints/tutor.h"

namespace pips {
namespace {

std::vector<BrokenRule> rules_broken_by(const Position& finished, const Board& board) {
  const VisibleFaults faults = find_visible_faults(board, finished);
  return list_of<BrokenRule>(faults.broken, [&](RegionId id) {
    return BrokenRule{id, list_of<int>(board.cells_of(id), [&](CellId cell) { return faults.layout.value_on(cell); })};
  });
}

// Whether there is no solution, one or more. The report is worth nothing without that, so patience does not bound it.
void add_verdict(Checkup& checkup, const Module& module, const Budget& budget) {
  constexpr std::size_t kListed = 256;
  const std::optional<Options> first = first_solution(module, budget);
  const Board& board = *module.board;
  if (!first || count_solutions(module, budget, 2) == 1) {
    checkup.solutions = first ? 1 : 0;
    if (first) checkup.solution = board.solution_of(*first);
    return;
  }
  const Options one = std::ranges::min(list_solutions(module, budget, kListed));
  const auto different_by = [&](Uniqueness unique) { return find_different(module, one, unique, budget); };
  std::optional<Options> other = different_by(Uniqueness::families);
  if (!other) checkup.only_flips = differs_only_by_flips(module, one, budget);
  if (!other && checkup.unique == Uniqueness::solutions) other = different_by(Uniqueness::solutions);
  if (checkup.unique == Uniqueness::grids && (!other || grid_of(board, *other) == grid_of(board, one)))
    other = different_by(Uniqueness::grids);
  if (!other) {
    checkup.solution = board.solution_of(one);
    return;
  }
  checkup.ambiguity = {{board.solution_of(one), board.solution_of(*other)}, differences_between(board, one, *other)};
}

// Adds the parts that the report lacks, and names those that outlast `patience`. What is quick and matters most comes
// first, so that a timeout loses the least.
void add_parts(Checkup& checkup, const Puzzle& puzzle, const Module& module, const Budget& budget,
               std::optional<Clock::duration> patience) {
  checkup.omitted.clear();
  const auto attempt = [&](CheckupPart part, const std::function<void(const Budget&)>& work, int shares = 1) {
    const Budget own = patience ? budget.within(shares * *patience) : budget;
    try {
      const StopScope scope(own.stop);
      work(own);
    } catch (const Stopped&) {
      throw_if_stopped(budget);
      checkup.omitted.push_back(part);
    }
  };
  // These parts take at least as long as the count. Up to a number of solutions that no real puzzle passes they are
  // sure to end soon, and are seen through so that such a report is the same on every machine.
  const auto attempt_after_count = [&](CheckupPart part, const std::function<void(const Budget&)>& work) {
    constexpr std::uint64_t kFewSolutions = 4'000'000;
    if (!checkup.solutions) return checkup.omitted.push_back(part);
    *checkup.solutions <= kFewSolutions ? work(budget) : attempt(part, work);
  };

  const bool several = checkup.ambiguity.has_value();
  const bool solvable = several || checkup.solution;
  if (!checkup.solutions)
    attempt(CheckupPart::count, [&](const Budget& own) { checkup.solutions = count_solutions(module, own); });
  if (!solvable && !checkup.obstacle)
    attempt(CheckupPart::obstacle, [&](const Budget& own) { checkup.obstacle = find_obstacle(puzzle, own); });
  if (several && checkup.odds.empty())
    attempt_after_count(CheckupPart::odds, [&](const Budget& own) { checkup.odds = cell_odds(module, own); });
  if (solvable && !checkup.grading)
    attempt(CheckupPart::grading, [&](const Budget& own) { checkup.grading = grade_puzzle(puzzle, own.stop); });
  if (solvable && !checkup.spare) {
    attempt(CheckupPart::spare_rules, [&](const Budget& own) {
      if (!checkup.solutions) throw Stopped();
      checkup.spare = find_spare_rules(puzzle, *checkup.solutions, own);
    });
  }
  const bool untileable = checkup.obstacle && checkup.obstacle->violator;
  if (!checkup.solution && !untileable && !checkup.change && !checkup.no_change_helps) {
    attempt(CheckupPart::change, [&](const Budget& own) {
      checkup.change = find_rule_change(puzzle, own, checkup.unique);
      checkup.no_change_helps = !checkup.change;
    });
  }
  const bool has_suggestions = checkup.suggestions && !checkup.suggestions->stopped;
  if (!checkup.solution && !untileable && !checkup.change && !has_suggestions) {
    const auto suggest = [&](const Budget& own) {
      Suggestions found = suggest_changes(puzzle, checkup.unique, own);
      const bool stopped = found.stopped;
      if (!stopped || !found.ranked.empty()) checkup.suggestions = std::move(found);
      if (stopped) throw Stopped();
    };
    constexpr int kSharesToSuggest = 6;  // It takes hundreds of counts, and is what a loose puzzle needs most.
    attempt(CheckupPart::series, suggest, kSharesToSuggest);
  }
  if (!checkup.tilings)
    attempt(CheckupPart::tilings, [&](const Budget& own) { checkup.tilings = count_tilings(*module.board, own); });
  const auto add_classes = [&](CheckupPart part, Grouping grouping, std::optional<Count>& count) {
    if (!count)
      attempt_after_count(part, [&](const Budget& own) {
        count = *checkup.solutions <= 1 ? *checkup.solutions : count_classes(module, grouping, own).count;
      });
  };
  add_classes(CheckupPart::families, Grouping::families, checkup.families);
  add_classes(CheckupPart::grids, Grouping::grids, checkup.grids);
}

}  // namespace

Checkup check_puzzle(const Instance& instance, const SearchSettings& settings, std::optional<Clock::duration> patience,
                     Uniqueness unique) {
  const Puzzle& puzzle = instance.need_puzzle();
  const CallBudget budget(settings);
  const Clock::time_point start = Clock::now();
  Checkup checkup;
  checkup.unique = unique;
  if (placed_count(instance.placed) == puzzle.dominoes.size())
    checkup.broken = rules_broken_by(instance.placed, Board(instance.puzzle));
  try {
    const Module module = prepared(puzzle);
    add_verdict(checkup, module, budget);
    add_parts(checkup, puzzle, module, budget, patience);
    if (budget.stop.deadline && !checkup.omitted.empty()) add_parts(checkup, puzzle, module, budget, std::nullopt);
  } catch (const Stopped&) {
    checkup.stopped = true;
    checkup.omitted.clear();
  }
  checkup.microseconds = microseconds_since(start);
  return checkup;
}

}  // namespace pips
