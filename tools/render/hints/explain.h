#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tools/lib/hints/tutor.h"
#include "tools/render/hints/sentence.h"

namespace pips {

struct ExplainedStep {
  Lesson::Type type;     // A partial one says that a domino covers a cell, and has no move.
  std::string headline;  // "6-5 on r4c1-r4c2, covering D and A"
  std::vector<Sentence> sentences;
  std::optional<Technique> technique;  // The hardest in the argument.
  std::optional<Move> move;
};

struct Explanation {
  std::vector<ExplainedStep> steps;
  Position finished;
};

// A whole solve from a position, which is empty or has an entry for each domino; or nothing if it cannot be finished.
// Throws Stopped.
std::optional<Explanation> explain(const Puzzle& puzzle, Position position = {}, const Budget& budget = {});

}  // namespace pips
