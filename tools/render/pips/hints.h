#pragma once

#include <optional>
#include <string>

#include "pips/instance.h"
#include "tools/lib/hints/grade.h"
#include "tools/render/terminal/canvas.h"

// Help for a player, from a puzzle's position.
namespace pips {

struct AdviceSettings {
  int steps = 1;      // Of a hint, as for `pips hint --step`.
  bool json = false;  // A line of JSON, in place of drawings and sentences.
  TextStyle style{};
};

struct Advice {
  bool finishable;
  bool has_more;   // A hint with more steps would tell more.
  Position after;  // With the moves that it tells of, and without the dominoes that it says to take back.
  std::string text;
};

// What `pips hint` and `pips explain` print.
Advice hint(const Instance& instance, const AdviceSettings& asked = {}, const SearchSettings& settings = {});
Advice explain(const Instance& instance, const AdviceSettings& asked = {}, const SearchSettings& settings = {});

// From the empty board. Nothing if the puzzle has no solution.
std::optional<Grading> grade(const Instance& instance, const SearchSettings& settings = {});

}  // namespace pips
