#include "passes/cell_bounds.h"

#include "ir/limits.h"
#include "passes/passes.h"

namespace pips {
namespace {

void bound_by_cells(PassContext& context, const Zone& zone, std::vector<TotalBounds>& ranges) {
  TotalBounds all{0, 0};
  for (const CellId cell : zone.cells) {
    if (context.values_at(cell) == 0) return;  // The search will find that there is no solution at once.
    ranges[cell] = extremes_of(context.values_at(cell));
    all = all + ranges[cell];
  }
  const auto explain = [&](const Edge& own, TotalBounds others, bool too_high) {
    Reason reason = bounding(zone, own, others, too_high);
    for (const CellId cell : zone.cells)
      if (!has_cell(own, cell)) rest_on_bound(reason, context.board(), cell, ranges[cell], too_high);
    return reason;
  };
  for (const CellId cell : zone.cells) keep_within(context, zone, cell, all - ranges[cell], explain);
  if (zone.cells.size() < 2) return;
  context.for_each_edge_touching(zone.cells, [&](const Link& link, bool inside) {
    if (!inside) return;
    const Edge& edge = context.board().edges()[link.edge];
    const TotalBounds own = ranges[edge[0]] + ranges[edge[1]];
    keep_within(context, zone, link.edge, own, all - own, explain);
  });
}

}  // namespace

Reason bounding(const Zone& zone, const Edge& own, TotalBounds others, bool too_high) {
  const TotalBounds allowed = room_beside(zone, others);
  Reason reason{CellBounds{zone.demand(), too_high, too_high ? others.low : others.high}};
  if (own[0] == own[1]) {
    reason.fact = Shows{own[0], too_high ? values_up_to(allowed.high) : values_from(allowed.low)};
  } else {
    reason.fact = too_high ? Totals{own, 0, allowed.high} : Totals{own, allowed.low, 2 * limits::kPips};
  }
  return reason;
}

// Like sum-bounds, but a zone's other cells are bounded by the least and the largest value that each can still show.
// Every removal narrows those, so this pass gains from being repeated.
void prune_by_cell_bounds(PassContext& context) {
  std::vector<TotalBounds> ranges(context.board().cell_count());
  for (const Zone& zone : context.zones())
    if (context.has_news(zone.cells)) bound_by_cells(context, zone, ranges);
}

}  // namespace pips
