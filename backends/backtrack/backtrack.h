#pragma once

#include <cstdint>
#include <string_view>

#include "backends/search.h"
#include "ir/board.h"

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

// The solver that most people write: lay a domino, check the rules, go on. It works from the puzzle, so no pass
// changes what it does, and it uses the board only to number the placements that it found.
Outcome search_backtrack(const Board& board, const Request& request, BacktrackStyle style);

}  // namespace pips
