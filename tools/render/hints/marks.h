#pragma once

#include <optional>
#include <vector>

#include "ir/support/json.h"
#include "ir/support/json_writer.h"
#include "passes/fact.h"
#include "tools/render/hints/sentence.h"

// Facts as a player's pencil marks, and back.
namespace pips {

void add_marks(std::vector<Mark>& marks, const Board& board, const Fact& fact);
// Nothing if it does not fit the board.
std::optional<Fact> fact_of(const Board& board, const Mark& mark);

// As an array.
void write_marks(JsonWriter& json, const std::vector<Mark>& marks);
// Throws an InputError for anything but what write_marks writes.
std::vector<Mark> read_marks(const JsonValue& list);

// Lays the spot's domino in the position, and says which that is.
Move make_move(const Board& board, const Spot& spot, Position& position);

}  // namespace pips
