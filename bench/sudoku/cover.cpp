// Times building each Sudoku on standard input as an ExactCover, and solving it. cover.py does the same from Python.
#include <iostream>

#include "pips/exact_cover.h"

namespace {

using Options = std::vector<std::vector<pips::ItemUse>>;

Options options_of(const std::string& grid) {
  Options options;
  for (std::size_t cell = 0; cell < 81; ++cell) {
    const std::size_t box = cell / 27 * 3 + cell % 9 / 3;
    const bool blank = grid.at(cell) == '.' || grid[cell] == '0';
    for (std::size_t digit = 0; digit < 9; ++digit)
      if (blank || grid[cell] == static_cast<char>('1' + digit))
        options.push_back({cell, 81 + cell / 9 * 9 + digit, 162 + cell % 9 * 9 + digit, 243 + box * 9 + digit});
  }
  return options;
}

bool is_solvable(const Options& options) {
  pips::ExactCover cover;
  for (int item = 0; item < 4 * 81; ++item) cover.add_primary_item();
  for (const auto& option : options) cover.add_option(option);
  return cover.solve().has_value();
}

}  // namespace

int main() {
  constexpr int kRuns = 20;
  std::chrono::duration<double, std::micro> total{};
  int sudokus = 0;
  for (std::string grid; std::cin >> grid; ++sudokus) {
    const Options options = options_of(grid);
    auto best = pips::Clock::duration::max();
    for (int run = 0; run < kRuns; ++run) {
      const pips::Clock::time_point start = pips::Clock::now();
      if (!is_solvable(options)) return 1;
      best = std::min(best, pips::Clock::now() - start);
    }
    total += best;
  }
  std::cout << "numbers: " << total.count() / sudokus << " us\n";
}
