#include "pips/json.h"

#include "frontend/puzzle_file.h"

namespace pips {

Draft read_editor_puzzle(const JsonValue& object) {
  StoredPuzzle stored = read_unfinished_puzzle(object);
  return {std::move(stored.puzzle), std::move(stored.placed)};
}

void write_editor_puzzle(JsonWriter& json, const Puzzle& puzzle, const Position& placed) {
  write_json(json, puzzle, placed, JsonDialect::page);
}

std::string unchecked_puzzle_json(const Puzzle& puzzle, const Position& placed) { return write_json(puzzle, placed); }

void write_region_rule(JsonWriter& json, const Region& region, bool for_editor) {
  write_rule(json, region, for_editor ? JsonDialect::page : JsonDialect::file);
}

}  // namespace pips
