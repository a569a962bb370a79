#include "tools/render/hints/notebook.h"

#include "ir/support/format.h"
#include "tools/render/hints/phrases.h"

namespace pips {
namespace {

template <class Part>
void add_once(std::vector<Part>& parts, Part part) {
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
    return known != nullptr && known->kind == covers.kind && (known->last_copy || known->cell == covers.cell);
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
  return known_in_words(glance_->layout(), std::array{Shows{cell, values_[cell]}}).front();
}

std::string Notebook::recall(const Totals& totals) const {
  const auto [low, high] = totals.bounds;
  const TotalBounds one = extremes_of(values_[totals.cells[0]]);
  const TotalBounds other = extremes_of(values_[totals.cells[1]]);
  std::string total = format("{} to {}", low, high);
  if (high >= one.high + other.high) total = format("at least {}", low);
  if (low <= one.low + other.low) total = format("at most {}", high);
  if (low == high) total = std::to_string(low);
  const Board& board = glance_->board();
  return format("{} and {} total {}", name_of(board, totals.cells[0]), name_of(board, totals.cells[1]), total);
}

std::vector<std::string> Notebook::demands_at(CellId cell, const std::vector<CellId>& partners) const {
  const Board& board = glance_->board();
  const Layout& layout = glance_->layout();
  std::vector<CellId> own;
  std::vector<CellId> neighbors;
  std::vector<std::string> others;
  std::vector<std::string> used;
  const std::vector<Placement> unbroken = placements_on(board, *given_, cell);
  // Each demand is named only if it turns away a domino that those before it let through.
  for (const CellId partner : partners) {
    const RegionId region = board.region_of(cell);
    const bool is_inside = region == board.region_of(partner) && board.total_bounds(region);
    for (const Tile& tile : board.tiles()) {
      if (layout.copies_left(tile.kind) == 0) continue;
      const Placement placement{tile.kind, edge_between(cell, partner), tile.values};
      const auto suits = [&](CellId one) { return (values_[one] & bit(value_on(placement, one))) != 0; };
      const bool breaks =
          std::ranges::none_of(unbroken, [&](const Placement& other) { return Spot{placement}.matches(other); });
      // Inside a region with a total, that total says more than what it alone leaves for either cell.
      const auto objects = [&](CellId one) {
        return !suits(one) &&
               (!is_inside || values_[one] != glance_->values_at(one) || std::has_single_bit(values_[one]));
      };
      if (objects(cell)) {
        own = {cell};
      } else if (objects(partner)) {
        add_once(neighbors, partner);
      } else if (!breaks && is_used_up(tile.kind)) {
        add_once(used, name_of(board, tile.kind));
      } else if (std::string objection = objection_to(placement); !objection.empty()) {
        add_once(others, std::move(objection));
      } else if (breaks) {
        add_once(others, demand_on_pair(cell));
      }
    }
  }
  if (!used.empty()) others.push_back(format("{} {} used", listed(used), used.size() == 1 ? "is" : "are"));
  const bool is_split = partners.size() > 1 && !neighbors.empty();
  if (!is_split) own.insert(own.end(), neighbors.begin(), neighbors.end());
  std::vector<std::string> clauses = demands_on(own);
  clauses.insert(clauses.end(), others.begin(), others.end());
  std::vector<std::string> sentences;
  if (!clauses.empty()) sentences.push_back(listed_clauses(clauses));
  if (is_split)
    sentences.push_back(format("next to {}, {}", own.empty() || !others.empty() ? name_of(board, cell) : "it",
                               listed_clauses(demands_on(neighbors))));
  return sentences;
}

// A clause for each demand, with the cells that share it together.
std::vector<std::string> Notebook::demands_on(const std::vector<CellId>& cells) const {
  std::vector<Shows> deduced;
  std::vector<std::pair<std::string, std::vector<std::string>>> by_rule;
  for (const CellId cell : cells) {
    if (values_[cell] != glance_->values_at(cell)) {
      deduced.push_back({cell, values_[cell]});
      continue;
    }
    const std::string demand = rule_demand_on(cell);
    auto found = std::ranges::find_if(by_rule, [&](const auto& entry) { return entry.first == demand; });
    if (found == by_rule.end()) found = by_rule.insert(found, {demand, {}});
    found->second.push_back(name_of(glance_->board(), cell));
  }
  std::vector<std::string> clauses = known_in_words(glance_->layout(), deduced);
  for (const auto& [demand, names] : by_rule) clauses.push_back(format("{} {}", listed(names), demand));
  return clauses;
}

// "must be 6 for region D"
std::string Notebook::rule_demand_on(CellId cell) const {
  const Board& board = glance_->board();
  const Layout& layout = glance_->layout();
  const RegionId id = board.region_of(cell);
  const Region& region = board.region(id);
  const ValueSet allowed = layout.allowed_on(cell);
  const ValueSet all = low_bits(board.top() + 1);
  if (allowed == 0) return format("has no value that lets region {} {}", region.name, demand_of(region));
  if (region.rule == Rule::unequal || region.rule == Rule::sequential)
    return format("cannot repeat the {} in region {}", listed_values(all & ~allowed), region.name);
  std::string purpose = "for region " + region.name;
  if (region.rule == Rule::equals) purpose = "to match region " + region.name;
  if (region.rule == Rule::sum && region.target > 0 && region.cells.size() > 1 &&
      layout.open_among(board.cells_of(id)).size() == 1)
    purpose = format("to bring region {} to {}", region.name, region.target);
  const std::string values = values_in_words(allowed, all);
  return values.starts_with("not ") ? format("cannot be {} {}", values.substr(4), purpose)
                                    : format("must be {} {}", values, purpose);
}

std::string Notebook::demand_on_pair(CellId cell) const {
  const Board& board = glance_->board();
  const Layout& layout = glance_->layout();
  const RegionId id = board.region_of(cell);
  const Region& region = board.region(id);
  const std::int64_t left = region.target - layout.total_on(board.cells_of(id));
  const bool fills_it = layout.open_among(board.cells_of(id)).size() == 2;
  const std::string subject = "a domino inside region " + region.name;
  switch (region.rule) {
    case Rule::sum: return format("{} {} {}", subject, fills_it ? "must total" : "can total at most", left);
    case Rule::less: return format("{} can total at most {}", subject, left - 1);
    case Rule::greater: return format("{} must total at least {}", subject, left + 1);
    case Rule::equals: return subject + " must be a double";
    case Rule::unequal: return subject + " cannot be a double";
    default: return format("region {} must {}", region.name, demand_of(region));
  }
}

// What rules the placement out, apart from its cells' values.
std::string Notebook::objection_to(const Placement& placement) const {
  const Board& board = glance_->board();
  for (const Fact& fact : facts_) {
    if (const auto* totals = std::get_if<Totals>(&fact); totals != nullptr && totals->rules_out(placement))
      return recall(*totals);
    if (const auto* covers = std::get_if<Covers>(&fact); covers != nullptr && covers->rules_out(placement))
      return format("{} must cover {}", name_of(board, covers->kind), name_of(board, covers->cell));
  }
  return {};
}

// By a case.
bool Notebook::is_used_up(KindId kind) const {
  return std::ranges::any_of(facts_, [&](const Fact& fact) {
    const auto* lies = std::get_if<Lies>(&fact);
    return lies != nullptr && lies->last_copy && lies->spot.placement.kind == kind;
  });
}

}  // namespace pips
