#include "tools/lib/hints/trail.h"

#include "passes/zone.h"

namespace pips {
namespace {

Shows narrowing_behind(Worksheet& sheet, const Inference& inference, Narrowing narrowing) {
  const CellId cell = narrowing.cell;
  ValueSet some = 0;
  ValueSet all = ~ValueSet{0};
  for (const CellId other : inference.cells) {
    if (other == cell) continue;
    some |= sheet.context().values_at(other);
    all &= sheet.context().values_at(other);
  }
  // These two passes remove values for several reasons in one go, and a fact has just one.
  if (inference.technique == Technique::halves_taken) return {cell, ~some};
  const bool must_match = sheet.board().region(sheet.board().region_of(cell)).rule == Rule::equals;
  return {cell, inference.technique == Technique::region_values && must_match ? all : narrowing.allowed};
}

Totals totals_behind(Worksheet& sheet, const Inference& inference, const Edge& cells) {
  TotalBounds room = total_bounds_of(sheet.board(), inference);
  for (const CellId other : inference.cells) {
    if (has_cell(cells, other)) continue;
    const TotalBounds range = extremes_of(sheet.context().values_at(other));
    room = {room.low - range.high, room.high - range.low};
  }
  return {cells, room};
}

std::optional<Fact> reservation_behind(const Worksheet& sheet, CellId cell, const Placement& removed) {
  const Layout& layout = sheet.layout();
  if (!layout.is_open(cell)) return std::nullopt;
  if (!has_cell(removed.cells, cell)) return Covers{removed.kind, cell, true};
  std::vector<bool> avoids(sheet.board().kinds().size());
  for (const OptionId option : sheet.options()) {
    const Placement placement = sheet.board().placement(option);
    if (!has_cell(placement.cells, cell)) avoids[placement.kind] = true;
  }
  for (const KindId kind : sheet.board().kind_ids())
    if (!avoids[kind] && kind != removed.kind) return Covers{kind, cell, layout.copies_left(kind) == 1};
  return std::nullopt;
}

std::optional<Fact> fact_behind(Worksheet& sheet, const Inference& inference, const Placement& placement,
                                const Reason& reason) {
  if (reason.narrowing) return narrowing_behind(sheet, inference, *reason.narrowing);
  switch (inference.technique) {
    case Technique::region_total:
    case Technique::pip_count: return totals_behind(sheet, inference, placement.cells);
    case Technique::reserved: return reservation_behind(sheet, inference.cells.front(), placement);
    case Technique::odd_part:
    case Technique::pairing: return Apart{placement.cells};
    default: return std::nullopt;
  }
}

bool has_bare_cell(Worksheet& sheet) {
  for (const CellId cell : sheet.board().cell_ids())
    if (sheet.context().values_at(cell) == 0) return true;
  return false;
}

}  // namespace

bool Trail::avoids(Technique technique, const std::vector<CellId>& cells) const {
  return std::ranges::any_of(
      detours_, [&](const Detour& detour) { return detour.technique == technique && detour.cells == cells; });
}

void Trail::add(const Worksheet& sheet, Inference inference) {
  inference.scope = scope_;
  inference.before = sheet.options();
  inferences_.push_back(std::move(inference));
}

bool Trail::add_removals(Worksheet& sheet, Technique technique, std::span<const Removal> removals) {
  const Board& board = sheet.board();
  const Residual residual(board);
  const OptionSet start = sheet.options();
  const std::size_t size_before = inferences_.size();
  for (const Removal& removal : removals) {
    const std::vector<CellId>& cells = removal.reason.cells;
    // The passes that bound the residual bound the regions too, and would undo a detour.
    if (technique == Technique::pip_count && !std::ranges::equal(cells, residual.zone().cells)) continue;
    if (!sheet.options().contains(removal.option) || avoids(technique, cells)) continue;
    Inference inference{.technique = technique,
                        .fact = Impossible{},
                        .cells = cells,
                        .by_halves = removal.pass->name == "tray-bounds",
                        .reason = removal.reason.argument};
    const Placement placement = board.placement(removal.option);
    std::optional<Fact> fact = fact_behind(sheet, inference, placement, removal.reason);
    if (!fact || !rules_out(*fact, placement)) {
      // A fact rules out more than its removal, so a later reason may have been overtaken. The first always stands.
      if (&removal != &removals.front()) continue;
      fact = Avoids{{placement}};
    }
    const bool is_new_region = inferences_.size() == size_before || inferences_.back().cells != cells;
    if (technique == Technique::region_total && is_new_region) add_last_pair(sheet, inference);
    if (sheet.options().contains(removal.option) && !has_bare_cell(sheet)) {
      inference.fact = *fact;
      add(sheet, std::move(inference));
      // These passes count the claimed halves once, as they start.
      if (inferences_.back().by_halves || technique == Technique::combinations) inferences_.back().before = start;
      sheet.learn(*fact);
    }
    if (has_bare_cell(sheet)) break;
  }
  return inferences_.size() > size_before;
}

// Where just two neighbors in a region are unsettled, a person thinks of their total before either's value.
void Trail::add_last_pair(Worksheet& sheet, const Inference& inference) {
  std::vector<CellId> unsettled = sheet.layout().open_among(inference.cells);
  if (unsettled.size() > 2)
    std::erase_if(unsettled, [&](CellId cell) { return std::has_single_bit(sheet.context().values_at(cell)); });
  if (unsettled.size() != 2) return;
  const Totals totals = totals_behind(sheet, inference, {unsettled[0], unsettled[1]});
  const auto is_ruled_out = [&](const Placement& placement) { return totals.rules_out(placement); };
  if (std::ranges::none_of(placements_on(sheet.board(), sheet.options(), unsettled[0]), is_ruled_out)) return;
  add(sheet, {inference.technique, totals, inference.cells});
  sheet.learn(totals);
}

bool asks_for_equal_halves(const Board& board, const Inference& inference) {
  return inference.technique == Technique::halves_left &&
         board.region(board.region_of(inference.cells.front())).rule == Rule::equals;
}

TotalBounds total_bounds_of(const Board& board, const Inference& inference) {
  if (inference.technique == Technique::pip_count) return Residual(board).zone().bounds;
  return board.total_bounds(board.region_of(inference.cells.front())).value();
}

}  // namespace pips
