#include "ir/support/format.h"
#include "passes/passes.h"

namespace pips {

// A double that lies wholly in a region of different values repeats one.
void prune_unequal_regions(PassContext& context) {
  const Board& board = context.board();
  for (const RegionId region : board.region_ids()) {
    if (board.region(region).rule != Rule::unequal && board.region(region).rule != Rule::sequential) continue;
    context.for_each_edge_touching(board.cells_of(region), [&](const Link& link, bool inside) {
      if (!inside) return;
      context.remove_if(
          link.edge, [](const Tile& tile) { return tile.values[0] == tile.values[1]; },
          [&](const Placement& placement) {
            return region_reason(board, region, format("this double puts {} in it twice", placement.values[0]));
          });
    });
  }
}

}  // namespace pips
