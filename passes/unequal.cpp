#include "passes/passes.h"

namespace pips {

// A double that lies wholly in a region of different values repeats one.
void prune_unequal_regions(PassContext& context) {
  const Board& board = context.board();
  for (const RegionId region : board.region_ids()) {
    if (!board.region(region).all_different()) continue;
    context.for_each_edge_touching(board.cells_of(region), [&](const Link& link, bool inside) {
      if (!inside) return;
      context.remove_if(
          link.edge, [](const Tile& tile) { return tile.values[0] == tile.values[1]; },
          [&](const Placement&) {
            return Reason{RuleBroken{region, RuleBroken::By::same_halves}};
          });
    });
  }
}

}  // namespace pips
