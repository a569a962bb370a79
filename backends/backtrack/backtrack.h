#pragma once

#include <cstdint>
#include <string_view>

#include "backends/search.h"
#include "ir/module.h"

namespace pips {

struct BacktrackStyle {
  enum class Pick : std::uint8_t {
    first,   // The first open cell in reading order.
    fewest,  // The open cell with the fewest legal moves.
    region,  // An open cell of the most constrained region.
  };

  Pick pick = Pick::first;
  bool forward = false;  // Back up as soon as any open cell has no legal move.
  bool ordered = false;  // Try doubles first, then heavy dominoes before light ones.
};

// Reads words such as "fewest+order". Throws an InputError for an unknown one.
BacktrackStyle parse_backtrack_style(std::string_view words);

// The solver that most people write: lay a domino, check the rules, go on. It works from the puzzle of a module
// that has a board. Of the cover, it takes only which placements are left, so that it keeps to a position.
Outcome search_backtrack(const Module& module, const Request& request, BacktrackStyle style);

}  // namespace pips
