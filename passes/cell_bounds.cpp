#include "ir/support/format.h"
#include "passes/passes.h"

namespace pips {
namespace {

TotalBounds range_of(ValueSet values) { return {std::countr_zero(values), 63 - std::countl_zero(values)}; }

void bound_by_cells(PassContext& context, const Zone& zone, std::vector<TotalBounds>& ranges) {
  TotalBounds all{0, 0};
  for (const CellId cell : zone.cells) {
    if (context.values_at(cell) == 0) return;  // The search will find that there is no solution at once.
    ranges[cell] = range_of(context.values_at(cell));
    all = {all.low + ranges[cell].low, all.high + ranges[cell].high};
  }

  // What one or two cells, which range over `own`, may total; and why not `value`.
  const auto allowed = [&](TotalBounds own) {
    return TotalBounds{zone.bounds.low - (all.high - own.high), zone.bounds.high - (all.low - own.low)};
  };
  const auto explain = [&](TotalBounds own, int value, bool both) {
    const bool too_much = value > zone.bounds.high;
    std::string rest = format("{} {}make{} {}", both ? "these halves" : "this half", too_much ? "already " : "",
                              both ? "" : "s", value);
    if (!too_much && zone.cells.size() > (both ? 2U : 1U))
      rest += value > allowed(own).high ? format(" while the other cells make at least {}", all.low - own.low)
                                        : format(" while the other cells make at most {}", all.high - own.high);
    return zone_reason(context.board(), zone, rest);
  };

  for (const CellId cell : zone.cells) {
    const TotalBounds values = allowed(ranges[cell]);
    const ValueSet kept =
        low_bits(std::max<std::int64_t>(values.high + 1, 0)) & ~low_bits(std::max<std::int64_t>(values.low, 0));
    context.keep_values(cell, kept, [&](int value) { return explain(ranges[cell], value, false); });
  }
  if (zone.cells.size() < 2) return;
  context.for_each_edge_touching(zone.cells, [&](const Link& link, bool inside) {
    if (!inside) return;
    const Edge& edge = context.board().edges()[link.edge];
    const TotalBounds own{ranges[edge[0]].low + ranges[edge[1]].low, ranges[edge[0]].high + ranges[edge[1]].high};
    const TotalBounds totals = allowed(own);
    if (totals.low <= own.low && own.high <= totals.high) return;
    context.remove_if(
        link.edge,
        [&](const Tile& tile) {
          const int total = tile.values[0] + tile.values[1];
          return total < totals.low || total > totals.high;
        },
        [&](const Placement& placement) { return explain(own, placement.values[0] + placement.values[1], true); });
  });
}

}  // namespace

// Like sum-bounds, but a zone's other cells are bounded by the least and the largest value that each can still show.
// Every removal narrows those, so this pass gains from being repeated.
void prune_by_cell_bounds(PassContext& context) {
  std::vector<TotalBounds> ranges(context.board().cell_count());
  for (const Zone& zone : context.zones())
    if (context.has_news(zone.cells)) bound_by_cells(context, zone, ranges);
}

}  // namespace pips
