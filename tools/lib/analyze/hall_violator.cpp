#include "tools/lib/analyze/hall_violator.h"

#include "ir/support/format.h"
#include "ir/support/text.h"
#include "passes/matching.h"

namespace pips {
namespace {

std::string cell_list(const std::vector<Cell>& cells, const CellNames& names) {
  std::vector<std::string> parts;
  parts.reserve(cells.size());
  for (const Cell cell : cells) parts.push_back(names.name(cell));
  return listed(parts);
}

}  // namespace

std::optional<HallViolator> find_hall_violator(const Board& board) {
  const Matching matching(board, [](EdgeId) { return true; });
  if (matching.is_tiling()) return std::nullopt;
  const HallSet set = matching.violator();
  HallViolator violator;
  for (const CellId cell : set.cells) violator.cells.push_back(board.cell(cell));
  for (const CellId cell : set.partners) violator.neighbors.push_back(board.cell(cell));
  return violator;
}

std::string describe(const HallViolator& violator, const CellNames& names) {
  constexpr std::size_t kMostNamed = 6;
  const auto& [cells, neighbors] = violator;
  if (neighbors.empty()) return format("{} has no neighbor", names.name(cells.front()));
  if (cells.size() > kMostNamed)
    return format("{} cells, from {} to {}, each need a neighbor of their own, but have only {} between them",
                  cells.size(), names.name(cells.front()), names.name(cells.back()), neighbors.size());
  return format("{} each need a neighbor of their own, but have only {} between them", cell_list(cells, names),
                cell_list(neighbors, names));
}

}  // namespace pips
