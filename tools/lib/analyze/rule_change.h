#pragma once

#include <optional>

#include "pips/check.h"
#include "tools/lib/search/ask.h"
#include "tools/lib/search/budget.h"

namespace pips {

// Each region with a rule, and each free cell as a region of its own, with the region that it comes from.
std::vector<std::pair<RegionId, Region>> sites_for_rules(const Puzzle& puzzle);
// The rules and targets that the tray could meet on so many cells. Sums come first, being the plainest.
std::vector<std::pair<Rule, int>> candidate_rules(const Puzzle& puzzle, std::size_t cells);

Puzzle changed(Puzzle puzzle, const RuleChange& change);

// A change to one of the NYT's five rules that leaves the puzzle unique, if there is any. It prefers one that
// keeps a solution, since the constructor has one in mind. Throws Stopped.
std::optional<RuleChange> find_rule_change(const Puzzle& puzzle, const Budget& budget = {},
                                           Uniqueness unique = Uniqueness::solutions);

// As in pips/check.h.
Suggestions suggest_changes(const Puzzle& puzzle, Uniqueness unique, const Budget& budget);

}  // namespace pips
