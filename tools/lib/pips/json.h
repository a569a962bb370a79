#pragma once

#include "ir/support/json.h"
#include "ir/support/json_writer.h"
#include "pips/draft.h"

// Puzzles as parts of a larger JSON text. For an editor, nothing is left to a default, and a target is a string, since
// JavaScript would round a large number.
namespace pips {

// A puzzle that is still being entered, and so need not be valid, even as a draft.
Draft read_editor_puzzle(const JsonValue& object);
void write_editor_puzzle(JsonWriter& json, const Puzzle& puzzle, const Position& placed = {});
// The same as its file has it, as one line.
std::string unchecked_puzzle_json(const Puzzle& puzzle, const Position& placed = {});

// Adds `type` and any `target` to an open object.
void write_region_rule(JsonWriter& json, const Region& region, bool for_editor = false);

}  // namespace pips
