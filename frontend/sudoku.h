#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ir/module.h"

// Sudoku as exact cover. A grid is 81 characters in reading order, with '.' for a blank.
namespace pips {

struct SudokuFile {
  std::vector<std::string> grids;
  std::vector<std::string> notes;  // On what was skipped.
};

// Takes the layouts that docs/formats.md lists. Throws an InputError with the line and the cause.
SudokuFile read_sudokus(std::string_view text);

// Option `9 * cell + digit - 1` writes the digit in the cell. Those that a clue rules out are left out.
Module lower_sudoku(std::string_view grid);

std::string sudoku_grid(std::span<const OptionId> solution);

}  // namespace pips
