#pragma once

#include <optional>
#include <string>

#include "pips/json.h"
#include "tools/lib/hints/grade.h"
#include "tools/render/hints/sentence.h"
#include "tools/render/terminal/canvas.h"

// Help for a player, from a puzzle's position.
namespace pips {

inline constexpr int kHintSteps = 4;

struct AdviceSettings {
  int steps = 1;      // Of a hint, as for `pips hint --step`.
  bool json = false;  // A line of JSON, in place of drawings and sentences.
  TextStyle style{};
  std::optional<std::vector<Mark>> known{};  // The marks of an earlier hint, which are not argued again.
};

struct Advice {
  bool finishable;
  bool has_more;   // A hint with more steps would tell more.
  Position after;  // With the moves that it tells of, and without the dominoes that it says to take back.
  std::string text;
  std::vector<Mark> marks{};  // Of a hint: those known that still hold, and at step 4 those that it adds.
};

// What `pips hint` and `pips explain` print.
Advice hint(const Instance& instance, const AdviceSettings& asked = {}, const SearchSettings& settings = {});
Advice explain(const Instance& instance, const AdviceSettings& asked = {}, const SearchSettings& settings = {});

// The `marks` or `known` of a hint's JSON. Throws an InputError for anything else.
std::vector<Mark> read_marks(const JsonValue& list);

// From the empty board. Nothing if the puzzle has no solution.
std::optional<Grading> grade(const Instance& instance, const SearchSettings& settings = {});

}  // namespace pips
