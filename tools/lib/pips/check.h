#pragma once

#include "pips/analysis.h"
#include "tools/lib/hints/grade.h"

namespace pips {

// Why a board has no tiling: each of `cells` needs a neighbor of its own, and between them they have one too few.
struct HallViolator {
  std::vector<Cell> cells;
  std::vector<Cell> neighbors;
};

// Why a puzzle has no solution: its shape, or else some of its rules.
struct Obstacle {
  std::optional<HallViolator> violator;
  std::vector<RegionId> conflict;  // Rules that cannot all hold, while any fewer of them can.
  std::vector<Cell> cells;         // Those of either, to mark.
};

struct SpareRules {
  std::vector<RegionId> each;      // Any one of these can go without adding a solution.
  std::vector<RegionId> together;  // These can all go at once, and then no other can.
};

// One region, or one free cell, with another rule.
struct RuleChange {
  RegionId from;
  Region region;          // Its name is empty if it was a free cell.
  Solution solution;      // The only one after the change.
  bool keeps_a_solution;  // That solution is one of the unchanged puzzle's.
};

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

// The puzzle is judged from the empty board. Its position is judged too if it is a finished board.
// A part that outlasts `patience` is omitted or, if there is a timeout, tried again after the others.
Checkup check_puzzle(const Instance& instance, const SearchSettings& settings = {},
                     std::optional<Clock::duration> patience = {});

// The puzzle must have no solution from the empty board.
Obstacle find_obstacle(const Instance& instance, const SearchSettings& settings = {});

}  // namespace pips
