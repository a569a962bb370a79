#pragma once

#include <string_view>

#include "ir/puzzle.h"

namespace pips {

// A letter, then letters, digits and underscores.
bool is_region_name(std::string_view name);

bool is_within_limits(Cell cell);

// Throws an InputError unless the puzzle is valid, as ir/puzzle.h defines it.
void validate(const Puzzle& puzzle);

// A draft is a puzzle whose tray may be short, and whose regions may have the rule `open`.
void validate_draft(const Puzzle& draft);

// Names each region with a rule that lacks a name, by the first of A, B, ... that is not taken.
void name_regions(Puzzle& puzzle);

}  // namespace pips
