#pragma once

#include "pips/analysis.h"
#include "tools/lib/hints/grade.h"

namespace pips {

// What a unique puzzle has exactly one of.
enum class Uniqueness : std::uint8_t { solutions, grids, families };

std::string_view name_of(Uniqueness unique);
Uniqueness find_uniqueness(std::string_view name);  // Throws an InputError.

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
  Solution solution;      // The only one after the change, or one of its only grid or family.
  bool keeps_a_solution;  // That solution is one of the unchanged puzzle's.
};

// Another rule for a region or a free cell, or another domino in the tray.
struct Change {
  std::optional<RegionId> from{};       // The region that had the cells,
  Region region{};                      // and their new rule. A free cell is given a name.
  std::optional<std::size_t> domino{};  // Or else the place in the tray that is changed.
  Puzzle puzzle{};                      // After the change.
  Count count{};                        // The solutions, grids or families that it leaves. 0 only midway in a series.
};

struct Suggestions {
  std::vector<Change> ranked;  // The few best, each to another part of the puzzle. Those that leave fewest come first.
  std::vector<Change> series;  // Each made to the one before, and the last leaves one. Empty if none was found.
  bool shortlisted = false;    // Only the likeliest changes were counted past 512 solutions, so there may be better.
  bool stopped = false;
};

struct BrokenRule {
  RegionId region;
  std::vector<int> values;  // On its cells.
};

// Two solutions that are as alike as could be found, from different families if there are several.
struct Ambiguity {
  std::array<Solution, 2> solutions;
  std::vector<Cell> differences;  // The cells of the dominoes that they do not share, in reading order.
};

enum class CheckupPart : std::uint8_t {
  count,
  obstacle,
  odds,
  grading,
  spare_rules,
  change,
  series,
  tilings,
  families,
  grids
};

// The constructor's report. A part is missing if it does not apply, took too long, or the check was stopped before it.
struct Checkup {
  Uniqueness unique = Uniqueness::solutions;      // What "one" and "more" count below.
  std::optional<std::vector<BrokenRule>> broken;  // By a finished board, if one was given.

  std::optional<Count> solutions;
  std::optional<Count> grids;
  std::optional<Count> families;
  std::optional<Count> tilings;

  std::optional<Obstacle> obstacle;    // With no solution.
  std::optional<Solution> solution;    // With one.
  std::optional<Ambiguity> ambiguity;  // With more,
  std::vector<CellOdds> odds;          // and these too.
  bool only_flips = false;  // There are several solutions, which differ only by dominoes turned round inside a region.

  std::optional<Grading> grading;
  std::optional<SpareRules> spare;
  std::optional<RuleChange> change;
  bool no_change_helps = false;
  std::optional<Suggestions> suggestions;  // In that case.

  std::vector<CheckupPart> omitted;  // For taking too long, in a check that was not stopped.
  bool stopped = false;
  double microseconds = 0;
};

// The puzzle is judged from the empty board. Its position is judged too if it is a finished board.
// A part that outlasts `patience` is omitted or, if there is a timeout, tried again after the others.
Checkup check_puzzle(const Instance& instance, const SearchSettings& settings = {},
                     std::optional<Clock::duration> patience = {}, Uniqueness unique = Uniqueness::solutions);

// Changes that leave fewer solutions or, if there is none, some. Nothing for a puzzle that is unique already. If it is
// stopped it returns what it has.
Suggestions suggest_changes(const Instance& instance, Uniqueness unique = Uniqueness::solutions,
                            const SearchSettings& settings = {});

// The puzzle must have no solution from the empty board.
Obstacle find_obstacle(const Instance& instance, const SearchSettings& settings = {});

}  // namespace pips
