#pragma once

#include "tools/lib/analyze/needed_rules.h"
#include "tools/lib/analyze/obstacle.h"
#include "tools/lib/analyze/odds.h"
#include "tools/lib/analyze/rule_change.h"
#include "tools/lib/hints/grade.h"

namespace pips {

struct BrokenRule {
  RegionId region;
  std::string words;  // "region A must total 5, but shows 1 3"
};

// Two solutions that are as alike as could be found.
struct Ambiguity {
  std::array<Solution, 2> solutions;
  std::vector<Cell> differences;  // The cells of the dominoes that they do not share, in reading order.
};

struct CheckupPart {
  std::string_view field;  // In JSON.
  std::string_view words;
};

// The constructor's report. A part is missing if it does not apply, took too long, or the check was stopped before it.
struct Checkup {
  std::optional<std::vector<BrokenRule>> broken;  // By a finished board, if one was given.

  std::optional<Count> solutions;
  std::optional<Count> grids;
  std::optional<Count> families;
  std::optional<Count> tilings;

  std::optional<Obstacle> obstacle;    // With no solution.
  std::optional<Solution> solution;    // With one.
  std::optional<Ambiguity> ambiguity;  // With more,
  std::vector<CellOdds> odds;          // and these too.

  std::optional<Grading> grading;
  std::optional<SpareRules> spare;
  std::optional<RuleChange> change;
  bool no_change_helps = false;

  std::vector<CheckupPart> omitted;  // For taking too long, in a check that was not stopped.
  bool stopped = false;
  double microseconds = 0;
};

// The puzzle is judged from the empty board. `placed` is judged too if it is a finished board.
// A part that outlasts `patience` is omitted or, if the budget has a deadline, tried again after the others.
Checkup check_puzzle(const Puzzle& puzzle, const Position& placed = {}, const Budget& budget = {},
                     std::optional<Clock::duration> patience = {});

}  // namespace pips
