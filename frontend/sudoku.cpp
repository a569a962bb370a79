#include "frontend/sudoku.h"

#include <algorithm>
#include <array>

#include "ir/support/error.h"
#include "ir/support/format.h"
#include "ir/support/text.h"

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

std::vector<std::string> read_sudokus(std::string_view text) {
  std::vector<std::string> grids;
  LineReader lines(text);
  while (const std::optional<Line> line = lines.next()) {
    std::string grid(line->text.substr(0, std::min(line->text.find('#'), line->text.find("//"))));
    std::erase_if(grid, is_blank);
    const bool is_title =
        grids.empty() && !grid.empty() && is_letter(grid[0]) && std::ranges::count_if(grid, is_letter) > 2;
    if (grid.empty() || is_title) continue;
    std::ranges::replace(grid, '0', '.');
    if (const std::size_t bad = grid.find_first_not_of(".123456789"); bad != std::string::npos)
      fail_at_line(line->number, format("cell {} is not a digit or '.', at {}", bad + 1, in_quotes(grid.substr(bad))));
    if (grid.size() != kSudokuCells)
      fail_at_line(line->number, format("a Sudoku has 81 cells on one line, and this has {}", grid.size()));
    grids.push_back(std::move(grid));
  }
  if (grids.empty()) throw InputError("the file is empty apart from comments");
  return grids;
}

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
