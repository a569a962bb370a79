#include "tools/render/hints/grounds.h"

#include <numeric>
#include <set>

#include "ir/support/format.h"
#include "ir/support/text.h"
#include "tools/render/hints/phrases.h"

namespace pips {
namespace {

constexpr std::size_t kLongestList = 6;

class GroundsWriter {
 public:
  GroundsWriter(const Glance& glance, const Inference& inference, std::span<const Shows> premises)
      : glance_(glance), layout_(glance.layout()), board_(glance.board()), inference_(inference), premises_(premises) {}

  Grounds write() const {
    if (inference_.technique == Technique::halves_taken) return taken_halves();
    if (inference_.technique == Technique::pip_count) return pip_count();
    const RegionId id = board_.region_of(inference_.cells.front());
    const Region& region = board_.region(id);
    if (inference_.technique == Technique::region_values)
      return {format("region {} must {}, and {}", region.name, demand_of(region), listed(recalled()))};
    if (inference_.technique == Technique::combinations) return combinations(id);
    if (region.rule == Rule::equals) return matching_halves(region);
    const std::size_t open = layout_.open_among(inference_.cells).size();
    const std::string need = need_in_words(layout_, id) + (open > 2 ? format(" from {} cells", open) : "");
    return {with_bounds(need)};
  }

 private:
  std::vector<std::string> recalled() const { return known_in_words(layout_, premises_); }

  std::vector<CellId> unexplained_cells() const {
    std::vector<CellId> cells = layout_.open_among(inference_.cells);
    std::erase_if(cells, [&](CellId cell) { return premise_about(premises_, cell) != nullptr; });
    return cells;
  }

  // Whether the conclusion rules out small values or totals, and whether large ones.
  std::pair<bool, bool> directions() const {
    if (const auto* totals = std::get_if<Totals>(&inference_.fact)) {
      const TotalBounds one = extremes_of(glance_.values_at(totals->cells[0]));
      const TotalBounds other = extremes_of(glance_.values_at(totals->cells[1]));
      return {totals->bounds.low > one.low + other.low, totals->bounds.high < one.high + other.high};
    }
    const auto [cell, values] = std::get<Shows>(inference_.fact);
    ValueSet at_hand = glance_.values_at(cell);
    for (const int value : SetBits{inference_.by_halves ? at_hand : 0})
      if (glance_.unclaimed(premises_)[value] == 0) at_hand &= ~bit(value);
    if ((values & at_hand) != 0) {
      const TotalBounds before = extremes_of(at_hand);
      const TotalBounds after = extremes_of(values & at_hand);
      return {after.low > before.low, after.high < before.high};
    }
    // With no value left, the cells fall short or overshoot: whichever a middling fill would do.
    std::int64_t twice = 0;
    for (const CellId other : inference_.cells) {
      const Shows* premise = premise_about(premises_, other);
      const TotalBounds range = extremes_of(premise != nullptr ? premise->values : glance_.values_at(other));
      twice += range.low + range.high;
    }
    const bool falls_short = twice < 2 * total_bounds_of(board_, inference_).low;
    return {falls_short, !falls_short};
  }

  std::string with_bounds(const std::string& need) const {
    std::vector<std::string> bounds;
    const auto [needs_large, needs_small] = directions();
    if (inference_.technique == Technique::pip_count && !inference_.by_halves)
      bounds = share_of_others(needs_large, needs_small);
    for (const bool large : {true, false}) {
      if (!(large ? needs_large : needs_small) ||
          (inference_.technique == Technique::pip_count && !inference_.by_halves))
        continue;
      std::string clause = inference_.by_halves ? extreme_halves(large) : extreme_values(large);
      if (!clause.empty()) bounds.push_back(std::move(clause));
    }
    std::vector<std::string> clauses = recalled();
    if (inference_.by_halves && !clauses.empty() && !bounds.empty())
      return format("{}. As {}, {}", need, listed(clauses), listed(bounds));
    clauses.insert(clauses.end(), bounds.begin(), bounds.end());
    if (clauses.size() < 2) return clauses.empty() ? need : format("{}, and {}", need, clauses.front());
    return format("{}. {}", need, capitalized(listed_clauses(clauses)));
  }

  Grounds combinations(RegionId id) const {
    const Region& region = board_.region(id);
    std::set<std::vector<int>> fills;
    fill_region(glance_, inference_, premises_, [&](std::span<const int> values) {
      std::vector<int> open;
      for (std::size_t index = 0; index < values.size(); ++index)
        if (layout_.is_open(inference_.cells[index])) open.push_back(values[index]);
      std::ranges::sort(open);
      fills.insert(std::move(open));
    });
    const std::string need = board_.total_bounds(id) ? need_in_words(layout_, id)
                                                     : format("region {} must {}", region.name, demand_of(region));
    const std::string start = premises_.empty() ? need + ", and" : format("{}. As {},", need, listed(recalled()));
    if (fills.empty()) return {start + " no halves in the tray can do that"};
    std::vector<std::string> ways;
    ways.reserve(fills.size());
    for (const std::vector<int>& fill : fills) ways.push_back(joined_values(fill, board_.total_bounds(id) ? "+" : "/"));
    const std::string veiled = start + " few sets of the tray's halves can do that";
    if (ways.size() > kLongestList) return {start + " only some sets of the tray's halves can do that", veiled};
    return {format("{} the tray can do that only with {}", start, listed(ways, "or")), veiled};
  }

  static std::string joined_values(const std::vector<int>& values, std::string_view separator) {
    std::vector<std::string> parts;
    parts.reserve(values.size());
    for (const int value : values) parts.push_back(std::to_string(value));
    return join(parts, separator);
  }

  std::vector<CellId> other_unexplained_cells() const {
    std::vector<CellId> others = unexplained_cells();
    std::erase_if(others, [&](CellId cell) { return is_about(inference_.fact, cell); });
    return others;
  }

  // What the cells of a region, which all look alike, can be at most or at least.
  std::string extreme_values(bool large) const {
    const std::vector<CellId> others = other_unexplained_cells();
    if (others.empty()) return {};
    const auto end_of = [&](ValueSet values) { return large ? extremes_of(values).high : extremes_of(values).low; };
    const std::int64_t end = end_of(glance_.values_at(others.front()));
    if (!large && end == 0) return {};
    return format("no half {} is {} {}", end == end_of(layout_.values_left()) ? "in the tray" : "that fits",
                  large ? "above" : "below", end);
  }

  // What the rules of their own regions let the other cells take of the pips that are left over.
  std::vector<std::string> share_of_others(bool at_most, bool at_least) const {
    std::vector<CellId> others = other_unexplained_cells();
    std::erase_if(others, [&](CellId cell) { return glance_.values_at(cell) == bit(0); });
    TotalBounds total{0, 0};
    for (const CellId cell : others) {
      const TotalBounds range = extremes_of(glance_.values_at(cell));
      total = {total.low + range.low, total.high + range.high};
    }
    at_least = at_least && total.low > 0;
    if (others.empty() || !(at_most || at_least)) return {};
    std::string share = at_most ? format("at most {}", total.high) : format("at least {}", total.low);
    if (at_most && at_least) share = format("{} to {}", total.low, total.high);
    if (total.low == total.high) share = std::to_string(total.low);
    return {format("{} {} {}", others.size() > 3 ? "the others" : cells_in_words(layout_, others),
                   others.size() == 1 ? "takes" : "take", share)};
  }

  std::string extreme_halves(bool large) const {
    const HalfCounts counts = glance_.unclaimed(premises_);
    std::vector<int> halves;
    for (int value = 0; value <= board_.top(); ++value) halves.insert(halves.end(), counts[value], value);
    if (large) std::ranges::reverse(halves);
    halves.resize(std::min(halves.size(), unexplained_cells().size()));
    const std::string which =
        format("{} halves {}", large ? "largest" : "smallest", premises_.empty() ? "in the tray" : "left");
    if (halves.size() > kLongestList)
      return format("the {} {} make {}", halves.size(), which, std::accumulate(halves.begin(), halves.end(), 0));
    return format("the {} are {}", which, joined_values(halves, "+"));
  }

  Grounds matching_halves(const Region& region) const {
    const ValueSet left = layout_.values_left();
    const ValueSet enough = std::get<Shows>(inference_.fact).values & left;
    std::string start = format("region {} needs {} equal halves", region.name, unexplained_cells().size());
    start += premises_.empty() ? ", and the tray has" : format(". As {}, the tray has", listed(recalled()));
    if (enough == 0) return {start + " that many of no value"};
    if (std::popcount(enough) > std::popcount(left & ~enough))
      return {format("{} too few {}", start, listed_values(left & ~enough, "and", "s")),
              start + " too few of some values"};
    return {format("{} that many only of the {}", start, listed_values(enough, "and", "s")),
            start + " too few of most values"};
  }

  Grounds pip_count() const {
    const HalfCounts counts = glance_.unclaimed({});
    int in_tray = 0;
    for (int value = 0; value <= board_.top(); ++value) in_tray += value * counts[value];
    const std::int64_t spare = total_bounds_of(board_, inference_).low - layout_.total_on(inference_.cells);
    std::vector<CellId> takers = layout_.open_among(inference_.cells);
    std::erase_if(takers, [&](CellId cell) { return board_.region(board_.region_of(cell)).rule == Rule::sum; });
    const std::string where =
        takers.size() > kLongestList || takers.empty() ? "the cells outside them" : cells_in_words(layout_, takers);
    const std::string count =
        format("the tray has {} and the sum regions need {}", counted(in_tray, "pip"), in_tray - spare);
    if (spare < 0) return {count};
    return {with_bounds(format("{}. That leaves {} for {}", count, counted(spare, "pip"), where)),
            format("add up the pips in the tray and take away what the sum regions need. The rest go to {}", where)};
  }

  Grounds taken_halves() const {
    ValueSet wanted = 0;
    std::vector<CellId> takers;
    for (const Shows& premise : premises_) {
      wanted |= premise.values;
      takers.push_back(premise.cell);
    }
    const auto halves_of = [counts = glance_.unclaimed({})](ValueSet values) {
      std::size_t halves = 0;
      for (const int value : SetBits{values}) halves += counts[value];
      return halves;
    };
    std::vector<CellId> others;
    for (const CellId cell : board_.cell_ids())
      if (layout_.is_open(cell) && premise_about(premises_, cell) == nullptr) others.push_back(cell);
    const ValueSet rest = layout_.values_left() & ~wanted;
    // The same argument from the other side, where that is shorter.
    if (takers.size() > 4 && others.size() < takers.size()) {
      const std::string where = others.empty() ? "no cell" : "only " + cells_in_words(layout_, others);
      return {format("the tray has {} with {}, and {} can take {}", counted(halves_of(rest), "half", "halves"),
                     listed_values(rest), where, halves_of(rest) == 1 ? "it" : "them"),
              format("some of the tray's halves can go nowhere but {}", cells_in_words(layout_, others))};
    }
    const std::string who = cells_in_words(layout_, takers);
    const std::size_t halves = halves_of(wanted);
    if (takers.size() > halves || !std::has_single_bit(wanted))
      return {format("{} must be {}, and the tray has only {}", who, listed_values(wanted),
                     counted(halves, "such half", "such halves"))};
    const int value = std::countr_zero(wanted);
    if (halves == 1) return {format("{} takes the tray's only {}", who, value)};
    return {format("{} take {} of the tray's {}s", who, halves == 2 ? "both" : format("all {}", halves), value)};
  }

  const Glance& glance_;
  const Layout& layout_;
  const Board& board_;
  const Inference& inference_;
  std::span<const Shows> premises_;
};

}  // namespace

Grounds grounds_of(const Glance& glance, const Inference& inference, std::span<const Shows> premises) {
  return GroundsWriter(glance, inference, premises).write();
}

}  // namespace pips
