#pragma once

#include <optional>

#include "backends/search.h"
#include "ir/puzzle.h"
#include "tools/lib/hints/technique.h"

namespace pips {

// What a solve needs when it always takes the cheapest argument that makes progress.
struct Grading {
  Technique hardest = Technique::only_fit;
  int cases = 0;    // Assumptions that had to be tried and refuted.
  int choices = 0;  // Dominoes that were chosen because none was forced.

  Grade grade() const { return info_of(hardest).grade; }
};

// Nothing if the puzzle has no solution, or is above `ceiling`. It makes no words. Both throw Stopped.
std::optional<Grading> grade_puzzle(const Puzzle& puzzle, const StopCondition& stop = {},
                                    Grade ceiling = Grade::expert);

// The grade of a puzzle that has one solution, or nothing as soon as it proves to be above `ceiling`. With a ceiling
// below `hard` this does no search, and an answer is itself a proof that the puzzle has a solution.
std::optional<Grade> grade_up_to(const Puzzle& puzzle, Grade ceiling, const StopCondition& stop = {});

}  // namespace pips
