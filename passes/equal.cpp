#include "passes/passes.h"

namespace pips {
namespace {

void prune_equal_region(PassContext& context, RegionId region, const HalfCounts& halves) {
  const Board& board = context.board();
  const int size = static_cast<int>(board.cells_of(region).size());
  const ValueSet too_few = bits_where(board.values(), [&](int value) { return halves[value] < size; });
  const ValueSet just_enough = bits_where(board.values(), [&](int value) { return halves[value] == size; });
  context.for_each_edge_touching(board.cells_of(region), [&](const Link& link, bool inside) {
    for (const TileBlock& block : context.blocks()) {
      // A double on the border wastes its other half outside.
      const std::uint64_t doomed =
          block.with_values(link.side, too_few) |
          (inside ? ~block.doubles() : block.doubles() & block.with_values(link.side, just_enough));
      context.remove_tiles(link.edge, block, doomed, [&](const Placement& placement) {
        const auto& values = placement.values;
        const int usable = halves[values[link.side]] - (!inside && values[0] == values[1] ? 1 : 0);
        if (inside && values[0] != values[1]) return Reason{RuleBroken{region, RuleBroken::By::mixed_halves}};
        return Reason{TooFewHalves{region, values[link.side], size, usable, false}};
      });
    }
  });
}

}  // namespace

// An equals region cannot hold two different halves, nor a value that too few halves show.
void prune_equal_regions(PassContext& context) {
  const HalfCounts halves = halves_in_tray(context.board());
  for (const RegionId region : context.board().region_ids())
    if (context.board().region(region).all_equal()) prune_equal_region(context, region, halves);
}

}  // namespace pips
