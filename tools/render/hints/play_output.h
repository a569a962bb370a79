#pragma once

#include <string>

#include "tools/lib/hints/grade.h"
#include "tools/render/hints/explain.h"
#include "tools/render/hints/hint.h"
#include "tools/render/terminal/canvas.h"

namespace pips {

// The board with the last step's cells marked, then the verdict and the steps.
std::string hint_as_text(const Puzzle& puzzle, const Position& position, const Hint& hint, TextStyle style);
// The board, the numbered steps and the finished board.
std::string explanation_as_text(const Puzzle& puzzle, const Position& position, const Explanation& explanation,
                                TextStyle style);
// "medium: it takes counting the halves that other cells must take"
std::string grading_in_words(const Grading& grading);

// Each adds members to an object that is open.
void write_hint(JsonWriter& json, const Puzzle& puzzle, const Hint& hint);
void write_explanation(JsonWriter& json, const Puzzle& puzzle, const Explanation& explanation);

}  // namespace pips
