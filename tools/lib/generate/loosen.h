#pragma once

#include "pips/generate.h"
#include "tools/lib/generate/sketch.h"
#include "tools/lib/search/budget.h"

namespace pips {

// Starts from a tight puzzle, and puts larger regions and looser rules in its open parts, one by one, for as long as
// it stays unique and within the grade. So every search is of a puzzle that is one step from unique. Returns false,
// with no change, if the tight puzzle is itself not both. Throws Stopped.
bool loosen(Puzzle& puzzle, const Planted& planted, const std::vector<Sketch>& sketches, const Givens& givens,
            const Recipe& recipe, RandomGenerator& random, const Budget& budget);

// An open cell whose value is given away, as a sum of that one cell.
bool gives_away(const Region& region);

}  // namespace pips
