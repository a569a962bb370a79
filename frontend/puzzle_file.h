#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "ir/puzzle.h"
#include "ir/support/json.h"
#include "ir/support/json_writer.h"
#include "ir/validate.h"

// The two puzzle formats, which docs/formats.md describes.
namespace pips {

inline constexpr std::array<std::string_view, 3> kLevels{"easy", "medium", "hard"};

struct StoredPuzzle {
  Puzzle puzzle;        // Valid, as a puzzle or as a draft.
  Position placed;      // One entry for each domino. They lie on the board and do not overlap, but may break rules.
  std::string level{};  // In a daily file.
};

struct PuzzleFile {
  std::vector<StoredPuzzle> puzzles;
  std::vector<std::string> notes;  // On what was skipped.
};

using Validator = void (*)(const Puzzle&);  // validate, or validate_draft to take drafts too.

// Each throws an InputError with the place and the cause. A `level` picks one puzzle of a daily file.
PuzzleFile read_json(std::string_view text, std::string_view level = {}, Validator check = validate);
PuzzleFile read_pips(std::string_view text);
// A placed domino that the tray lacks is added to it.
PuzzleFile read_pips_draft(std::string_view text);
// One bare puzzle that is still being entered, and so need not be valid.
StoredPuzzle read_unfinished_puzzle(const JsonValue& object);

// The page's leaves nothing to a default, and has targets as strings, since JavaScript would round a large number.
enum class JsonDialect : std::uint8_t { file, page };

void write_json(JsonWriter& json, const Puzzle& puzzle, Position placed, JsonDialect dialect);
// Adds `type` and any `target` to an open object.
void write_rule(JsonWriter& json, const Region& region, JsonDialect dialect = JsonDialect::file);

std::string write_json(const Puzzle& puzzle, const Position& placed = {});
std::string write_pips(const Puzzle& puzzle, const Position& placed = {});

}  // namespace pips
