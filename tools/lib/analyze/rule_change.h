#pragma once

#include <optional>

#include "tools/lib/search/ask.h"

namespace pips {

// One region, or one free cell, with another rule.
struct RuleChange {
  RegionId from;
  Region region;          // Its name is empty if it was a free cell.
  Solution solution;      // The only one after the change.
  bool keeps_a_solution;  // That solution is one of the unchanged puzzle's.
};

Puzzle changed(Puzzle puzzle, const RuleChange& change);

// A change to one of the NYT's five rules that leaves exactly one solution, if there is any. It prefers one that
// keeps a solution, since the constructor has one in mind. Throws Stopped.
std::optional<RuleChange> find_rule_change(const Puzzle& puzzle, const Budget& budget = {});

}  // namespace pips
