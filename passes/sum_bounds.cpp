#include "passes/passes.h"

namespace pips {

// Once a domino lies in a zone, the zone's other cells take halves of the other dominoes. If the smallest of those
// overshoot its total, or the largest fall short, the placement is in no solution.
void apply_sum_bounds(PassContext& context, const Zone& zone, const SortedHalves& halves) {
  context.for_each_edge_touching(zone.cells, [&](const Link& link, bool inside) {
    const int others = static_cast<int>(zone.cells.size()) - (inside ? 2 : 1);
    const auto placed = [&](const std::array<int, 2>& values) {
      return inside ? values[0] + values[1] : values[link.side];
    };
    const auto reach = [&](const std::array<int, 2>& values) {
      const TotalBounds rest = halves.totals_without(others, values);
      return TotalBounds{placed(values) + rest.low, placed(values) + rest.high};
    };
    const auto misses = [&](const Tile& tile) {
      const TotalBounds totals = reach(tile.values);
      return totals.low > zone.bounds.high || totals.high < zone.bounds.low;
    };
    context.remove_if(link.edge, misses, [&](const Placement& placement) {
      const TotalBounds totals = reach(placement.values);
      return Reason{SumBounds{zone.demand(), inside, others == 0, placed(placement.values),
                              totals.low > zone.bounds.high ? totals.low : totals.high}};
    });
  });
}

void prune_sum_bounds(PassContext& context) {
  const SortedHalves halves(halves_in_tray(context.board()), context.board().top());
  for (const Zone& zone : context.region_zones()) apply_sum_bounds(context, zone, halves);
}

}  // namespace pips
