#pragma once

#include "pips/check.h"
#include "tools/lib/search/budget.h"

namespace pips {

// As in pips/check.h.
Suggestions suggest_changes(const Puzzle& puzzle, Uniqueness unique, const Budget& budget);

}  // namespace pips
