#pragma once

#include "frontend/screenshot/reading.h"
#include "tools/lib/search/budget.h"

namespace pips::screenshot {

// Holds a reading against the fact that the game's puzzles have solutions, wherever the player has put the dominoes.
// Candidates that leave none are struck out, a doubt with one left is settled, and no solution at all is a problem.
Reading checked_by_solving(Reading reading, const Budget& budget = {});

// Everything that keeps a reading from being sure, on one line.
std::string complaints_of(const Reading& reading);

}  // namespace pips::screenshot
