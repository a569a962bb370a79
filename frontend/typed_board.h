#pragma once

#include <span>
#include <string>
#include <vector>

#include "ir/puzzle.h"
#include "ir/support/text.h"

namespace pips {

struct TypedCell {
  Cell cell;
  std::string region;  // Empty for a free cell, and "?" for one that is not yet in a region.
  std::size_t line;
};

// The cells of a .pips board in reading order: a character for each or, if it is wide, a word. Throws an InputError
// with the line and the cause.
std::vector<TypedCell> read_typed_board(std::span<const Line> rows, bool wide);

}  // namespace pips
