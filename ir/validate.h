#pragma once

#include <string_view>

#include "ir/puzzle.h"

namespace pips {

// A letter, then letters, digits and underscores.
bool is_region_name(std::string_view name);

bool is_within_limits(Cell cell);

// Throws an InputError unless the puzzle is valid, as ir/puzzle.h defines it.
void validate(const Puzzle& puzzle);

}  // namespace pips
