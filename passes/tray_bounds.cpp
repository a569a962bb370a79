#include "passes/passes.h"
#include "passes/spare_halves.h"

namespace pips {
namespace {

// A claim matters only if it took a half that beats the worst of the `count` best that are left.
ValueSet better_than_spares(const SortedHalves& sorted, int count, bool smallest) {
  const auto total = [&](int halves) { return smallest ? sorted.smallest(halves) : sorted.largest(halves); };
  const int worst = total(count) - total(count - 1);
  return smallest ? values_up_to(worst - 1) : values_from(worst + 1);
}

void bound_by_spares(PassContext& context, const Zone& zone, const SpareHalves& spares, const SortedHalves& sorted) {
  const int open = spares.open_among(zone.cells);
  if (open < 2) return;
  int settled_total = 0;
  for (const CellId cell : zone.cells) settled_total += spares.is_open(cell) ? 0 : spares.settled_value(cell);
  const auto reach = [&](int value) {
    const TotalBounds rest = sorted.totals_without(open - 1, value);
    return TotalBounds{settled_total + value + rest.low, settled_total + value + rest.high};
  };
  const ValueSet allowed = bits_where(context.board().values(), [&](int value) {
    const bool fits = reach(value).low <= zone.bounds.high && reach(value).high >= zone.bounds.low;
    return spares.counts()[value] == 0 || fits;
  });
  for (const CellId cell : zone.cells) {
    if (!spares.is_open(cell)) continue;
    context.keep_values(cell, allowed, [&](int value) {
      const bool too_high = reach(value).low > zone.bounds.high;
      const auto rest = [&](int own) {
        return static_cast<int>((too_high ? reach(own).low : reach(own).high) - settled_total - own);
      };
      const ValueSet beyond = too_high ? values_from(value) & context.board().values() : values_up_to(value);
      const ValueSet failing = bits_where(context.board().values() & ~allowed,
                                          [&](int other) { return (reach(other).low > zone.bounds.high) == too_high; });
      const ValueSet alike = bits_where(beyond | failing, [&](int other) { return rest(other) == rest(value); });
      Reason reason{TrayBounds{zone.demand(), too_high, settled_total, open - 1, rest(value)}, Shows{cell, ~alike}};
      const bool among_best = rest(value) != (too_high ? sorted.smallest(open - 1) : sorted.largest(open - 1));
      spares.rest_on_claims(
          reason, among_best ? context.board().values() : better_than_spares(sorted, open - 1, too_high), zone.cells);
      return reason;
    });
  }
}

void fill_from_spares(PassContext& context, RegionId region, const SpareHalves& spares) {
  const Board& board = context.board();
  const int open = spares.open_among(board.cells_of(region));
  const ValueSet allowed = bits_where(board.values(), [&](int value) { return spares.counts()[value] >= open; });
  for (const CellId cell : board.cells_of(region)) {
    if (!spares.is_open(cell)) continue;
    context.keep_values(cell, allowed, [&](int value) {
      Reason reason{TooFewHalves{region, value, open, spares.counts()[value], true}, Shows{cell, ~bit(value)}};
      spares.rest_on_claims(reason, halves_in_tray(board)[value] < open ? 0 : bit(value), board.cells_of(region));
      return reason;
    });
  }
}

}  // namespace

// A cell with one value left, such as one under a domino with one place left, claims a half. The open cells of each
// region must make do with the unclaimed ones, which sharpens the arguments of sum-bounds and equal.
void prune_by_tray_bounds(PassContext& context) {
  const Board& board = context.board();
  const SpareHalves spares(context);
  const SortedHalves sorted(spares.counts(), board.top());
  for (const Zone& zone : context.zones()) bound_by_spares(context, zone, spares, sorted);
  if (context.focus() == PassContext::Focus::residual) return;
  for (const RegionId region : board.region_ids())
    if (board.region(region).all_equal()) fill_from_spares(context, region, spares);
}

}  // namespace pips
