#pragma once

#include <optional>
#include <vector>

#include "pips/hints.h"
#include "tools/lib/hints/layout.h"

// Facts as a player's pencil marks, and back.
namespace pips {

void add_marks(std::vector<Mark>& marks, const Board& board, const Fact& fact);
// Nothing if it does not fit the board.
std::optional<Fact> fact_of(const Board& board, const Mark& mark);

// As an array.
void write_marks(JsonWriter& json, const std::vector<Mark>& marks);

}  // namespace pips
