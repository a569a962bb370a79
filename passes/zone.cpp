#include "passes/zone.h"

namespace pips {

Residual::Residual(const Board& board) {
  cells_.reserve(board.cell_count());
  for (const Kind& kind : board.kinds()) total_ += kind.copies * (kind.values[0] + kind.values[1]);
  for (const RegionId id : board.region_ids()) {
    if (board.region(id).has_exact_total() && board.region(id).target > 0) {
      // A target out of reach leaves no solution to keep, so it may be cut down to one that cannot overflow.
      total_ -= board.total_bounds(id)->low;
    } else {
      for (const CellId cell : board.cells_of(id)) cells_.push_back(cell);
    }
  }
}

}  // namespace pips
