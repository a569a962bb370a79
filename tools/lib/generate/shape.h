#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "ir/board.h"
#include "ir/puzzle.h"
#include "ir/support/random_generator.h"

namespace pips {

// The cells of a connected board that the dominoes can tile, with arms and holes, and mirrored about half the time.
std::vector<Cell> random_shape(int dominoes, RandomGenerator& random);

// "4x6" as the cells of 4 rows and 6 columns, or nothing for text of another form. Throws an InputError for a size
// past the limits.
std::optional<std::vector<Cell>> parse_rectangle(std::string_view text);

// Whether the text has no number, and is no draft.
bool is_bare_drawing(std::string_view text);

// Rows as on a .pips board, where `#` is a cell too. Throws an InputError with the line and the cause.
std::vector<Cell> parse_drawing(std::string_view text);

// For each cell, the other cell of its domino. The board has a tiling.
std::vector<CellId> random_tiling(const Board& board, RandomGenerator& random);

}  // namespace pips
