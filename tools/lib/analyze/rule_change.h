#pragma once

#include <optional>

#include "pips/check.h"
#include "tools/lib/search/ask.h"

namespace pips {

Puzzle changed(Puzzle puzzle, const RuleChange& change);

// A change to one of the NYT's five rules that leaves exactly one solution, if there is any. It prefers one that
// keeps a solution, since the constructor has one in mind. Throws Stopped.
std::optional<RuleChange> find_rule_change(const Puzzle& puzzle, const Budget& budget = {});

}  // namespace pips
