#include "ir/support/format.h"
#include "passes/passes.h"

namespace pips {
namespace {

// The tray without the halves that settled cells, those with one value left, have claimed.
class SpareHalves {
 public:
  explicit SpareHalves(PassContext& context) : counts_(halves_in_tray(context.board())) {
    settled_.reserve(context.board().cell_count());
    for (const CellId cell : context.board().cell_ids()) {
      const ValueSet values = context.values_at(cell);
      const int value = std::countr_zero(values);
      const bool claims = has_one_bit(values) && counts_[value] > 0;
      settled_.push_back(claims ? value : kOpen);
      if (claims) --counts_[value];
    }
  }

  bool is_open(CellId cell) const { return settled_[cell] == kOpen; }
  int settled_value(CellId cell) const { return settled_[cell]; }
  const HalfCounts& counts() const { return counts_; }
  int open_among(std::span<const CellId> cells) const {
    return static_cast<int>(std::ranges::count_if(cells, [&](CellId cell) { return is_open(cell); }));
  }

 private:
  static constexpr int kOpen = -1;
  HalfCounts counts_;
  std::vector<int> settled_;
};

void bound_by_spares(PassContext& context, const Zone& zone, const SpareHalves& spares, const SortedHalves& sorted) {
  const int open = spares.open_among(zone.cells);
  if (open < 2) return;
  int settled_total = 0;
  for (const CellId cell : zone.cells) settled_total += spares.is_open(cell) ? 0 : spares.settled_value(cell);
  const auto reach = [&](int value) {
    const TotalBounds rest = sorted.totals_without(open - 1, value);
    return TotalBounds{settled_total + value + rest.low, settled_total + value + rest.high};
  };
  ValueSet allowed = 0;
  for (const int value : SetBits{context.board().values()}) {
    const bool fits = reach(value).low <= zone.bounds.high && reach(value).high >= zone.bounds.low;
    allowed |= spares.counts()[value] == 0 || fits ? bit(value) : 0;
  }
  for (const CellId cell : zone.cells) {
    if (!spares.is_open(cell)) continue;
    context.keep_values(cell, allowed, [&](int value) {
      const TotalBounds totals = reach(value);
      return zone_reason(
          context.board(), zone,
          totals.low > zone.bounds.high
              ? format("with this {} even the smallest unclaimed halves make {}", value, totals.low)
              : format("with this {} even the largest unclaimed halves make only {}", value, totals.high));
    });
  }
}

void fill_from_spares(PassContext& context, RegionId region, const SpareHalves& spares) {
  const Board& board = context.board();
  const int open = spares.open_among(board.cells_of(region));
  ValueSet allowed = 0;
  for (const int value : SetBits{board.values()}) allowed |= spares.counts()[value] >= open ? bit(value) : 0;
  for (const CellId cell : board.cells_of(region)) {
    if (!spares.is_open(cell)) continue;
    context.keep_values(cell, allowed, [&](int value) {
      return region_reason(board, region,
                           format("the unclaimed halves could put a {} on only {} of its {} open cells", value,
                                  spares.counts()[value], open));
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
  for (const RegionId region : board.region_ids())
    if (board.region(region).rule == Rule::equals) fill_from_spares(context, region, spares);
}

}  // namespace pips
