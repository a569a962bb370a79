#include "tools/lib/analyze/tilings.h"

namespace pips {

Puzzle blank_puzzle(std::vector<Cell> cells) {
  Puzzle puzzle;
  puzzle.dominoes.resize(cells.size() / 2, {0, 0});
  puzzle.regions.emplace_back().cells = std::move(cells);
  return puzzle;
}

Count count_tilings(const Board& board, const Budget& budget) {
  return count_solutions(prepared(blank_puzzle(cells_in(board.puzzle()))).cover, budget);
}

}  // namespace pips
