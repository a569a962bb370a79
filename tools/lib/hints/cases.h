#pragma once

#include "tools/lib/hints/completions.h"
#include "tools/lib/hints/ladder.h"

namespace pips {

struct CaseWork {
  std::vector<Inference> findings;  // As from Ladder::climb. None only if a given opening led nowhere.
  int cases = 0;                    // Assumptions that were refuted.
  bool searched = false;            // Some of them only by the engine.
};

// What the first question is about.
enum class Opening : std::uint8_t { any, placement, value, partner };

// Gets a ladder that is stuck to the next domino, which the completions force. It asks small questions, such as a
// cell's value or partner, and refutes the wrong answers with the ladder. It compares up to `patience` questions that
// can be settled, to take the one with the shortest refutations.
CaseWork try_cases(Ladder& ladder, const Completions& completions, int patience, Opening opening = Opening::any);

}  // namespace pips
