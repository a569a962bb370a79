#include "passes/fills.h"
#include "passes/passes.h"
#include "passes/spare_halves.h"

namespace pips {
namespace {

// The values of which the fill needs more halves than there are.
ValueSet overdrawn_by(std::span<const std::uint8_t> fill, const HalfCounts& halves) {
  ValueSet overdrawn = 0;
  for (const int value : fill) overdrawn |= std::ranges::count(fill, value) > halves[value] ? bit(value) : 0;
  return overdrawn;
}

// All but the fact.
Reason explain_fills(PassContext& context, RegionId id, const Fills& fills, const SpareHalves& spares,
                     const HalfCounts& halves) {
  const HalfCounts tray = halves_in_tray(context.board());
  NoFill argument{id, {}, false};
  ValueSet claimed = 0;
  for (std::size_t index = 0; index < fills.size(); ++index) {
    if (const ValueSet overdrawn = overdrawn_by(fills[index], halves); overdrawn != 0) {
      if ((overdrawn & claimed) == 0 && overdrawn_by(fills[index], tray) == 0) claimed |= std::bit_floor(overdrawn);
    } else if (!argument.many) {
      std::vector<int> values(fills[index].begin(), fills[index].end());
      std::ranges::sort(values);
      if (std::ranges::count(argument.fills, values) == 0) argument.fills.push_back(std::move(values));
      argument.many = argument.fills.size() > kFew;
    }
  }
  if (argument.many) argument.fills.clear();
  Reason reason{std::move(argument)};
  const auto cells = context.board().cells_of(id);
  spares.rest_on_claims(reason, claimed, cells);
  for (const CellId cell : cells)
    if (spares.is_open(cell)) reason.rest_on(context.board(), cell, context.values_at(cell));
  return reason;
}

void prune_region(PassContext& context, RegionId id, const SpareHalves& spares) {
  const auto cells = context.board().cells_of(id);
  const std::optional<Fills> fills = Fills::of(context, id);
  if (!fills) return;
  HalfCounts halves = spares.counts();
  for (const CellId cell : cells)
    if (!spares.is_open(cell)) ++halves[spares.settled_value(cell)];
  boost::container::small_vector<ValueSet, 8> used(cells.size());
  for (std::size_t index = 0; index < fills->size(); ++index)
    if (overdrawn_by((*fills)[index], halves) == 0)
      for (std::size_t cell = 0; cell < cells.size(); ++cell) used[cell] |= bit((*fills)[index][cell]);

  std::optional<Reason> reason;
  for (std::size_t index = 0; index < cells.size(); ++index)
    context.keep_values(cells[index], used[index], [&](int) {
      if (!reason) reason = explain_fills(context, id, *fills, spares, halves);
      reason->fact = Shows{cells[index], used[index]};
      return *reason;
    });
}

}  // namespace

// Bounds see only a region's least and largest totals. Where its cells have few values left, every way to fill it can
// be tried, from the halves that settled cells elsewhere have not claimed, and a value that is in none goes.
void prune_by_region_fills(PassContext& context) {
  const Board& board = context.board();
  const SpareHalves spares(context);
  for (const RegionId id : board.region_ids()) {
    // Other passes leave nothing to find in these.
    if (board.region(id).is_free() || board.region(id).all_equal()) continue;
    if (spares.open_among(board.cells_of(id)) > 0 || board.cells_of(id).size() > 1) prune_region(context, id, spares);
  }
}

}  // namespace pips
