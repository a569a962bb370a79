#include "tools/play/notebook.h"

#include "ir/format.h"
#include "tools/play/phrases.h"

namespace pips {
namespace {

// Whether the fact uses up the placement's domino somewhere else.
bool takes_away(const Fact& fact, const Placement& placement) {
  if (const auto* covers = std::get_if<Covers>(&fact))
    return covers->kind == placement.kind && covers->rules_out(placement);
  const auto* lies = std::get_if<Lies>(&fact);
  return lies != nullptr && lies->last_copy && lies->spot.placement.kind == placement.kind;
}

void add_once(std::vector<std::string>& parts, std::string part) {
  if (std::ranges::count(parts, part) == 0) parts.push_back(std::move(part));
}

}  // namespace

Notebook::Notebook(const Glance& glance, const OptionSet& given) : glance_(&glance), given_(&given) {
  for (const CellId cell : glance.board().cell_ids()) values_.push_back(glance.values_at(cell));
}

void Notebook::note(const Fact& fact) {
  facts_.push_back(fact);
  for (const CellId cell : glance_->board().cell_ids()) values_[cell] &= values_left_by(fact, cell);
}

bool Notebook::are_apart(const Edge& cells) const {
  return std::ranges::any_of(facts_, [&](const Fact& fact) { return separates(fact, cells); });
}

std::vector<CellId> Notebook::partners_of(CellId cell) const {
  std::vector<CellId> partners;
  for (const Link& link : glance_->board().links(cell))
    if (glance_->layout().is_open(link.other) && !are_apart(edge_between(cell, link.other)))
      partners.push_back(link.other);
  return partners;
}

bool Notebook::knows(const Paired& pair) const {
  return std::ranges::any_of(facts_, [&](const Fact& fact) {
    const auto* known = std::get_if<Paired>(&fact);
    return known != nullptr && edge_between(known->cell, known->partner) == edge_between(pair.cell, pair.partner);
  });
}

bool Notebook::knows(const Covers& covers) const {
  return std::ranges::any_of(facts_, [&](const Fact& fact) {
    const auto* known = std::get_if<Covers>(&fact);
    return known != nullptr && known->cell == covers.cell;
  });
}

std::optional<Spot> Notebook::spot_on(CellId cell) const {
  for (const Fact& fact : facts_)
    if (const auto* lies = std::get_if<Lies>(&fact); lies != nullptr && has_cell(lies->spot.placement.cells, cell))
      return lies->spot;
  return std::nullopt;
}

std::vector<Placement> Notebook::fitting(CellId cell) const {
  std::vector<Placement> placements = placements_on(glance_->board(), *given_, cell);
  for (const Fact& fact : facts_)
    std::erase_if(placements, [&](const Placement& placement) { return rules_out(fact, placement); });
  return placements;
}

std::string Notebook::recall(CellId cell) const {
  return format("{} is {}", name_of(glance_->board(), cell),
                values_in_words(values_[cell], glance_->layout().values_left()));
}

std::vector<std::string> Notebook::demands_at(CellId cell, const std::vector<CellId>& partners) const {
  const Board& board = glance_->board();
  const Layout& layout = glance_->layout();
  std::vector<std::string> demands;
  if (values_[cell] != layout.values_left()) demands.push_back(demand_on(cell));
  std::vector<std::string> taken;
  const std::vector<Placement> unbroken = placements_on(board, *given_, cell);
  // Each demand is named only if it turns away a domino that those before it let through.
  for (const CellId partner : partners) {
    for (const Tile& tile : board.tiles()) {
      const Placement placement{tile.kind, edge_between(cell, partner), tile.values};
      const auto suits = [&](CellId one) { return (values_[one] & bit(value_on(placement, one))) != 0; };
      const auto is_same = [&](const Placement& other) { return Spot{placement}.matches(other); };
      if (layout.copies_left(tile.kind) == 0 || !suits(cell)) continue;
      if (!suits(partner)) {
        add_once(demands, demand_on(partner));
      } else if (std::ranges::none_of(unbroken, is_same)) {
        add_once(demands, demand_on_pair(cell));
      } else if (std::ranges::any_of(facts_, [&](const Fact& fact) { return takes_away(fact, placement); })) {
        add_once(taken, name_of(board, tile.kind));
      }
    }
  }
  if (!taken.empty())
    demands.push_back(format("{} {} needed elsewhere", listed(taken), taken.size() == 1 ? "is" : "are"));
  return demands;
}

std::string Notebook::demand_on(CellId cell) const {
  if (values_[cell] != glance_->values_at(cell)) return recall(cell);
  const Board& board = glance_->board();
  const Layout& layout = glance_->layout();
  const RegionId id = board.region_of(cell);
  const Region& region = board.region(id);
  const std::size_t open = layout.open_among(board.cells_of(id)).size();
  const ValueSet allowed = layout.allowed_on(cell);
  std::string values = values_in_words(allowed, low_bits(board.top() + 1));
  if (allowed == 0)
    return format("no value on {} lets region {} {}", name_of(board, cell), region.name, demand_of(region));
  std::string purpose = "for region " + region.name;
  if (region.rule == Rule::equals) purpose = "to match region " + region.name;
  if (region.rule == Rule::sum && open == 1 && region.cells.size() > 1)
    purpose = format("to bring region {} to {}", region.name, region.target);
  const bool negative = values.starts_with("not ");
  return format("{} {} {} {}", name_of(board, cell), negative ? "cannot be" : "must be",
                negative ? values.substr(4) : values, purpose);
}

std::string Notebook::demand_on_pair(CellId cell) const {
  const Board& board = glance_->board();
  const RegionId id = board.region_of(cell);
  const Region& region = board.region(id);
  if (board.total_bounds(id)) return need_in_words(glance_->layout(), id);
  if (region.rule == Rule::equals) return format("a domino inside region {} must be a double", region.name);
  if (region.rule == Rule::unequal) return format("a domino inside region {} cannot be a double", region.name);
  return format("region {} must {}", region.name, demand_of(region));
}

}  // namespace pips
