#pragma once

#include <vector>

#include "tools/lib/hints/completions.h"
#include "tools/lib/hints/ladder.h"

namespace pips {

// A cell's value, partner or domino, or a domino's place.
struct Question {
  std::vector<Fact> wrong;  // Each a Shows of one value, a Paired or a Lies.
  std::size_t right = 0;    // Answers that some completion has.

  bool finds_domino() const { return right == 1 && std::holds_alternative<Lies>(wrong.front()); }
};

// Those with from one to `most_wrong` wrong answers, the most promising first. With no completions, every answer is.
std::vector<Question> list_questions(Candidates& candidates, Completions* completions, std::size_t most_wrong);

// What is known once an answer is refuted.
Fact opposite_of(const Fact& answer);

struct CaseWork {
  std::optional<Finding> finding;
  int cases = 0;  // Assumptions that were refuted.
};

// Gets a ladder that is stuck to the next domino, if a few small questions do: it refutes their wrong answers.
CaseWork try_cases(Ladder& ladder, Completions& completions);

}  // namespace pips
