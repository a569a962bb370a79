#include "tools/lib/hints/restate.h"

#include "passes/region_fill.h"

namespace pips {
namespace {

Fact restate_total(const Glance& glance, const Inference& inference, std::span<const Shows> premises) {
  TotalBounds room = total_bounds_of(glance.board(), inference);
  for (const CellId cell : inference.cells) {
    if (is_about(inference.fact, cell)) continue;
    const Shows* premise = premise_about(premises, cell);
    const TotalBounds range = extremes_of(premise != nullptr ? premise->values : glance.values_at(cell));
    room = {room.low - range.high, room.high - range.low};
  }
  if (const auto* totals = std::get_if<Totals>(&inference.fact)) return Totals{totals->cells, room};
  return Shows{std::get<Shows>(inference.fact).cell, values_within(room)};
}

ValueSet fill_from_halves(const Glance& glance, const Inference& inference, std::span<const Shows> premises) {
  const Board& board = glance.board();
  int open = 0;
  int settled_total = glance.layout().total_on(inference.cells);
  for (const CellId cell : inference.cells) {
    const Shows* premise = premise_about(premises, cell);
    if (premise != nullptr && std::has_single_bit(premise->values)) {
      settled_total += std::countr_zero(premise->values);
    } else {
      open += glance.layout().is_open(cell) ? 1 : 0;
    }
  }
  const HalfCounts counts = glance.unclaimed(premises);
  const SortedHalves sorted(counts, board.top());
  const bool must_match = asks_for_equal_halves(board, inference);
  const TotalBounds bounds = must_match ? TotalBounds{} : total_bounds_of(board, inference);
  ValueSet allowed = 0;
  for (int value = 0; value <= board.top(); ++value) {
    if (counts[value] < (must_match ? open : 1)) continue;
    const TotalBounds rest = sorted.totals_without(open - 1, value);
    const int total = settled_total + value;
    if (must_match || (total + rest.low <= bounds.high && total + rest.high >= bounds.low)) allowed |= bit(value);
  }
  return allowed;
}

Fact restate_scarcity(const Glance& glance, const Inference& inference, std::span<const Shows> premises) {
  ValueSet wanted = 0;
  for (const Shows& premise : premises) wanted |= premise.values;
  const HalfCounts counts = glance.unclaimed({});
  std::size_t halves = 0;
  for (const int value : SetBits{wanted}) halves += counts[value];
  if (const auto* shows = std::get_if<Shows>(&inference.fact))
    return Shows{shows->cell, premises.size() >= halves ? ~wanted : ~ValueSet{0}};
  return premises.size() > halves ? inference.fact : Shows{CellId(0), ~ValueSet{0}};
}

std::optional<Fact> restate_comparison(const Board& board, CellId cell, std::span<const Shows> premises) {
  const Rule rule = board.region(board.region_of(cell)).rule;
  if (rule != Rule::equals && rule != Rule::unequal && rule != Rule::sequential) return std::nullopt;
  ValueSet allowed = ~ValueSet{0};
  for (const Shows& premise : premises) {
    if (rule == Rule::equals) {
      allowed &= premise.values;
    } else if (std::has_single_bit(premise.values)) {
      allowed &= ~premise.values;
    }
  }
  return Shows{cell, allowed};
}

}  // namespace

Glance::Glance(const Layout& layout) : layout_(layout), halves_(layout.halves_left()) {
  const ValueSet left = layout.values_left();
  for (const CellId cell : board().cell_ids())
    values_.push_back(layout.is_open(cell) ? layout.allowed_on(cell) & left : bit(layout.value_on(cell)));
}

HalfCounts Glance::unclaimed(std::span<const Shows> premises) const {
  HalfCounts counts = halves_;
  for (const Shows& premise : premises)
    if (std::has_single_bit(premise.values) && counts[std::countr_zero(premise.values)] > 0)
      --counts[std::countr_zero(premise.values)];
  return counts;
}

std::optional<Fact> restate(const Glance& glance, const Inference& inference, std::span<const Shows> premises) {
  const auto* shows = std::get_if<Shows>(&inference.fact);
  if (std::holds_alternative<Avoids>(inference.fact)) return std::nullopt;
  if (inference.by_halves) return Shows{shows->cell, fill_from_halves(glance, inference, premises)};
  switch (inference.technique) {
    case Technique::region_values: return restate_comparison(glance.board(), shows->cell, premises);
    case Technique::region_total:
    case Technique::pip_count: return restate_total(glance, inference, premises);
    case Technique::combinations: return fill_region(glance, inference, premises);
    case Technique::halves_taken: return restate_scarcity(glance, inference, premises);
    default: return std::nullopt;
  }
}

std::optional<Shows> fill_region(const Glance& glance, const Inference& inference, std::span<const Shows> premises,
                                 const std::function<void(std::span<const int>)>& visit) {
  const CellId target = std::get<Shows>(inference.fact).cell;
  std::vector<Shows> claims(premises.begin(), premises.end());
  std::erase_if(claims, [&](const Shows& claim) { return std::ranges::count(inference.cells, claim.cell) > 0; });
  HalfCounts halves = glance.unclaimed(claims);
  std::vector<ValueSet> choices;
  for (const CellId cell : inference.cells) {
    const Shows* premise = premise_about(premises, cell);
    choices.push_back(premise != nullptr ? premise->values : glance.values_at(cell));
    if (!glance.layout().is_open(cell)) ++halves[glance.layout().value_on(cell)];
  }
  const auto used = try_fills(glance.board().region(glance.board().region_of(target)), choices, halves, visit);
  if (!used) return std::nullopt;
  return Shows{target, (*used)[std::ranges::find(inference.cells, target) - inference.cells.begin()]};
}

const Shows* premise_about(std::span<const Shows> premises, CellId cell) {
  const auto found = std::ranges::find(premises, cell, &Shows::cell);
  return found == premises.end() ? nullptr : &*found;
}

bool is_about(const Fact& fact, CellId cell) {
  if (const auto* totals = std::get_if<Totals>(&fact)) return has_cell(totals->cells, cell);
  const auto* shows = std::get_if<Shows>(&fact);
  return shows != nullptr && shows->cell == cell;
}

}  // namespace pips
