#include "tools/lib/analyze/tilings.h"

#include "ir/support/format.h"
#include "ir/support/text.h"
#include "passes/matching.h"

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

std::optional<HallViolator> find_hall_violator(const Board& board) {
  const Matching matching(board, [](EdgeId) { return true; });
  if (matching.is_tiling()) return std::nullopt;
  const HallSet set = matching.violator();
  return HallViolator{board.cells(set.cells), board.cells(set.partners)};
}

std::string describe(const HallViolator& violator, const CellNames& names) {
  constexpr std::size_t kMostNamed = 6;
  const auto& [cells, neighbors] = violator;
  const auto name = [&](Cell cell) { return names.name(cell); };
  if (neighbors.empty()) return format("{} has no neighbor", names.name(cells.front()));
  if (cells.size() > kMostNamed)
    return format("{} cells, from {} to {}, each need a neighbor of their own, but have only {} between them",
                  cells.size(), names.name(cells.front()), names.name(cells.back()), neighbors.size());
  return format("{} each need a neighbor of their own, but have only {} between them", listed(names_of(cells, name)),
                listed(names_of(neighbors, name)));
}

}  // namespace pips
