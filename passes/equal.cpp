#include "ir/format.h"
#include "passes/passes.h"

namespace pips {
namespace {

void prune_equal_region(PassContext& context, RegionId region, const HalfCounts& halves) {
  const Board& board = context.board();
  const int size = static_cast<int>(board.cells_of(region).size());
  context.for_each_edge_touching(board.cells_of(region), [&](const Link& link, bool inside) {
    const auto mixed = [&](const std::array<int, 2>& values) { return inside && values[0] != values[1]; };
    // A double on the border wastes its other half outside.
    const auto usable = [&](const std::array<int, 2>& values) {
      return halves[values[link.side]] - (!inside && values[0] == values[1] ? 1 : 0);
    };
    context.remove_if(
        link.edge, [&](const Tile& tile) { return mixed(tile.values) || usable(tile.values) < size; },
        [&](const Placement& placement) {
          const auto& values = placement.values;
          return region_reason(board, region,
                               mixed(values) ? format("these halves put both {} and {} in it", values[0], values[1])
                                             : format("the tray could then put a {} on only {} of its {} cells",
                                                      values[link.side], usable(values), size));
        });
  });
}

}  // namespace

// An equals region cannot hold two different halves, nor a value that too few halves show.
void prune_equal_regions(PassContext& context) {
  const HalfCounts halves = halves_in_tray(context.board());
  for (const RegionId region : context.board().region_ids())
    if (context.board().region(region).rule == Rule::equals) prune_equal_region(context, region, halves);
}

}  // namespace pips
