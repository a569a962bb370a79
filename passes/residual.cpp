#include "passes/passes.h"

namespace pips {

// Every pip in the tray lands on some cell, so the cells outside the sum regions total what those regions leave.
// That is one more sum, which can be bounded like any other and then guides the search.
void add_residual(PassContext& context) {
  const Board& board = context.board();
  const Zone& zone = context.residual_zone();
  apply_sum_bounds(context, zone, SortedHalves(halves_in_tray(board), board.top()));
  if (zone.bounds.high == 0) return;  // Only blanks are left on these cells.
  context.add_implied_item({ItemRole::Type::residual}, zone.cells, zone.bounds,
                           [](CellId, int value) { return value; });
}

}  // namespace pips
