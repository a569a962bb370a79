#include "frontend/sudoku.h"

#include <algorithm>
#include <array>

namespace pips {
namespace {

constexpr int kSudokuCells = 81;

// Each cell holds one digit, and each row, column and box holds each digit once.
std::array<Entry, 4> sudoku_entries(int cell, int digit) {
  const int row = cell / 9;
  const int column = cell % 9;
  const auto item = [](int group, int index) { return Entry::weighted(ItemId(group * kSudokuCells + index)); };
  return {item(0, cell), item(1, row * 9 + digit), item(2, column * 9 + digit),
          item(3, (row / 3 * 3 + column / 3) * 9 + digit)};
}

}  // namespace

Module lower_sudoku(std::string_view grid) {
  Module module;
  module.cover.reserve(4 * kSudokuCells, 9 * kSudokuCells, 4 * 9 * kSudokuCells);
  module.names.items.reserve(4 * kSudokuCells);
  for (const std::string_view pattern : {"r?c?", "r?_?", "c?_?", "b?_?"}) {
    for (int index = 0; index < kSudokuCells; ++index) {
      module.cover.add_primary();
      std::string& name = module.names.items.emplace_back(pattern);
      name[1] = static_cast<char>('1' + index / 9);
      name[3] = static_cast<char>('1' + index % 9);
    }
  }
  std::array<bool, 4 * kSudokuCells> taken{};
  for (int cell = 0; cell < kSudokuCells; ++cell)
    if (grid[cell] != '.')
      for (const Entry entry : sudoku_entries(cell, grid[cell] - '1')) taken[entry.item] = true;
  for (int option = 0; option < 9 * kSudokuCells; ++option) {
    const std::array<Entry, 4> entries = sudoku_entries(option / 9, option % 9);
    const bool is_clue = grid[option / 9] == '1' + option % 9;
    if (!is_clue && std::ranges::any_of(entries, [&](Entry entry) { return taken[entry.item]; })) continue;
    module.cover.skip_options(option - module.cover.option_id_count());
    module.cover.add_option(entries);
  }
  return module;
}

std::string sudoku_grid(std::span<const OptionId> solution) {
  std::string grid(kSudokuCells, '.');
  for (const OptionId option : solution) grid[option / 9] = static_cast<char>('1' + option % 9);
  return grid;
}

}  // namespace pips
