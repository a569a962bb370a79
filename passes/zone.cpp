#include "passes/zone.h"

#include "ir/support/format.h"

namespace pips {

Residual::Residual(const Board& board) {
  cells_.reserve(board.cell_count());
  for (const Kind& kind : board.kinds()) total_ += kind.copies * (kind.values[0] + kind.values[1]);
  for (const RegionId id : board.region_ids()) {
    if (board.region(id).rule == Rule::sum && board.region(id).target > 0) {
      // A target out of reach leaves no solution to keep, so it may be cut down to one that cannot overflow.
      total_ -= board.total_bounds(id)->low;
    } else {
      for (const CellId cell : board.cells_of(id)) cells_.push_back(cell);
    }
  }
}

Reason zone_reason(const Board& board, const Zone& zone, const std::string& rest) {
  if (!zone.region && zone.bounds.low < 0) return {"the sum regions need more pips than the tray has"};
  std::string need = format("the sum regions leave {} for the remaining cells", zone.bounds.low);
  if (zone.region) {
    const Region& region = board.region(*zone.region);
    const char* relation = region.rule == Rule::less ? "less than " : region.rule == Rule::greater ? "more than " : "";
    need = format("region {} needs {}{}", region.name, relation, region.target);
  }
  return {format("{}, and {}", need, rest), {zone.cells.begin(), zone.cells.end()}};
}

Reason region_reason(const Board& board, RegionId region, const std::string& rest) {
  const auto cells = board.cells_of(region);
  return {format("region {} must {}, and {}", board.region(region).name, demand_of(board.region(region)), rest),
          {cells.begin(), cells.end()}};
}

}  // namespace pips
