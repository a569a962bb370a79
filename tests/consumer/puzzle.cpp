#include <pips/puzzle.h>

#include <iostream>

int main() {
  const pips::Puzzle puzzle = pips::parse_puzzle("AAB\n-CB\n\nA =, B 9, C <3\n\n34 31 52", pips::PuzzleFormat::pips);
  std::cout << pips::count_solutions(puzzle).to_string() << " solution\n";
  if (const std::optional<pips::Solution> solution = pips::solve(puzzle)) {
    const auto [first, second] = solution->front();
    std::cout << "3-4 lies on " << first.row << ',' << first.column << " and " << second.row << ',' << second.column
              << '\n';
  }
}
