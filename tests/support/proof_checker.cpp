#include "tests/support/proof_checker.h"

#include <boost/hana/functional/overload.hpp>
#include <map>
#include <numeric>
#include <set>
#include <utility>

#include "ir/support/format.h"

namespace pips::testing {
namespace {

using Halves = std::vector<int>;  // In rising order.
using Domains = std::vector<std::set<int>>;

bool touches(const Placement& placement, CellId cell) {
  return placement.cells[0] == cell || placement.cells[1] == cell;
}
int value_at(const Placement& placement, CellId cell) { return placement.values[placement.cells[0] == cell ? 0 : 1]; }
int sum_of(const Halves& halves) { return std::accumulate(halves.begin(), halves.end(), 0); }
bool is_at(const Spot& spot, const Placement& other) {
  const Placement& own = spot.placement;
  return own.cells == other.cells && own.kind == other.kind && (spot.either_way || own.values == other.values);
}
bool no_rule_tells_apart(const Board& board, const Edge& cells) {
  const auto is_free = [&](CellId cell) { return board.region(board.region_of(cell)).rule == Rule::empty; };
  return board.region_of(cells[0]) == board.region_of(cells[1]) || (is_free(cells[0]) && is_free(cells[1]));
}

// The board, and one step's premises.
class StepReader {
 public:
  StepReader(const Board& board, std::span<const Placement> position, const Step& step)
      : board_(board), step_(step), laid_(position.begin(), position.end()), domains_(board.cell_count()) {
    for (const KindId kind : board.kind_ids())
      if (copies_left(kind) > 0) in_tray_.insert(board.kinds()[kind].values.begin(), board.kinds()[kind].values.end());
    for (const Fact& premise : step.premises)
      if (const auto* lies = std::get_if<Lies>(&premise);
          lies != nullptr && !lies->spot.either_way && is_open(lies->spot.placement.cells[0]))
        laid_.push_back(lies->spot.placement);
    for (const CellId cell : board.cell_ids()) {
      for (const int value : in_tray_)
        if (is_open(cell) && looks_right({{cell, value}}) && is_unstruck(cell, value)) domains_[cell].insert(value);
      if (!is_open(cell) && is_unstruck(cell, *value_on(cell))) domains_[cell] = {*value_on(cell)};
    }
  }

  // `may_turn` allows a domino that fits either way round to be taken one way.
  bool confirms(const Fact& fact, const Argument* argument, bool may_turn) const {
    switch (step_.type) {
      case Step::Type::fit: return all_agree(fits_on(step_.cell), fact, may_turn) && is_about(fact, step_.cell);
      case Step::Type::no_fit:
        return std::ranges::none_of(fits(), [&](const Placement& one) { return rules_out(board_, fact, one); });
      case Step::Type::no_value: return domains_[step_.cell].empty();
      case Step::Type::lone_cell:
        return std::ranges::all_of(partners_of(step_.cell), [&](CellId other) {
          return fact == Fact(Paired{step_.cell, other});
        });
      case Step::Type::only_place: return copies_left(step_.kind) > 0 && all_agree(fits_of(step_.kind), fact, may_turn);
      default: break;
    }
    if (std::holds_alternative<Reservation>(*argument)) return is_reserved(fact);
    if (std::holds_alternative<OddPart>(*argument) || std::holds_alternative<HallSet>(*argument))
      return spoils_tiling(fact);
    return std::ranges::none_of(counterexamples_to(fact),
                                [&](const Domains& domains) { return is_feasible(*argument, fact, domains); });
  }

 private:
  std::optional<int> value_on(CellId cell) const {
    for (const Placement& placement : laid_)
      if (touches(placement, cell)) return value_at(placement, cell);
    return std::nullopt;
  }
  bool is_open(CellId cell) const { return !value_on(cell); }
  int copies_left(KindId kind) const {
    return board_.kinds()[kind].copies - static_cast<int>(std::ranges::count(laid_, kind, &Placement::kind));
  }
  const Region& region_at(CellId cell) const { return board_.region(board_.region_of(cell)); }

  // Whether a region with these halves so far could still come right.
  bool is_alive(const Region& region, const Halves& halves) const {
    const auto open = std::ssize(region.cells) - std::ssize(halves);
    if (open == 0) return rule_info(region.rule).holds(halves, region.target);
    const std::int64_t least = sum_of(halves) + open * *in_tray_.begin();
    const std::int64_t most = sum_of(halves) + open * *in_tray_.rbegin();
    switch (region.rule) {
      case Rule::sum: return least <= region.target && region.target <= most;
      case Rule::less: return least < region.target;
      case Rule::greater: return most > region.target;
      case Rule::sequential: return rule_info(Rule::unequal).holds(halves, 0);
      case Rule::product:
        return region.target == 0 ||
               std::ranges::all_of(halves, [&](int value) { return value != 0 && region.target % value == 0; });
      default: return rule_info(region.rule).holds(halves, region.target);
    }
  }

  bool looks_right(const std::map<CellId, int>& added) const {
    return std::ranges::all_of(added, [&](const auto& half) {
      Halves halves;
      for (const CellId cell : board_.cells_of(board_.region_of(half.first)))
        if (const std::optional<int> value = added.contains(cell) ? added.at(cell) : value_on(cell))
          halves.push_back(*value);
      return is_alive(region_at(half.first), halves);
    });
  }

  // By a premise that says so of the cell in so many words.
  bool is_unstruck(CellId cell, int value) const {
    const auto has_value = [&](KindId kind) { return std::ranges::count(board_.kinds()[kind].values, value) > 0; };
    return std::ranges::all_of(step_.premises, [&](const Fact& premise) {
      return std::visit(
          boost::hana::overload(
              [&](const Shows& shows) { return shows.cell != cell || (shows.values >> value & 1) != 0; },
              [&](const CoveredBy& by) { return by.cell != cell || std::ranges::any_of(by.kinds, has_value); },
              [&](const Lies& lies) {
                return !touches(lies.spot.placement, cell) || has_value(lies.spot.placement.kind);
              },
              [](const auto&) { return true; }),
          premise);
    });
  }

  std::vector<CellId> partners_of(CellId cell) const {
    std::vector<CellId> partners;
    for (const Link& link : board_.links(cell)) {
      const Placement any{KindId(0), board_.edges()[link.edge], {}};
      const auto parts = [&](const Edge& pair) { return touches(any, pair[0]) != touches(any, pair[1]); };
      const auto separates = [&](const Fact& premise) {
        return std::visit(boost::hana::overload([&](const Apart& apart) { return apart.cells == any.cells; },
                                                [&](const Paired& pair) {
                                                  return parts({pair.cell, pair.partner});
                                                },
                                                [&](const Lies& lies) { return parts(lies.spot.placement.cells); },
                                                [](const auto&) { return false; }),
                          premise);
      };
      if (std::ranges::none_of(step_.premises, separates) &&
          std::ranges::none_of(laid_, [&](const Placement& one) { return parts(one.cells); }))
        partners.push_back(link.other);
    }
    return partners;
  }

  const std::vector<Placement>& fits() const {
    if (fits_) return *fits_;
    fits_.emplace();
    for (const OptionId option : IdRange<OptionId>{board_.option_count()}) {
      const Placement one = board_.placement(option);
      if (is_open(one.cells[0]) && is_open(one.cells[1]) && copies_left(one.kind) > 0 &&
          std::ranges::none_of(step_.premises, [&](const Fact& premise) { return rules_out(board_, premise, one); }) &&
          looks_right({{one.cells[0], one.values[0]}, {one.cells[1], one.values[1]}}))
        fits_->push_back(one);
    }
    return *fits_;
  }
  std::vector<Placement> fits_on(CellId cell) const {
    std::vector<Placement> found = fits();
    std::erase_if(found, [&](const Placement& one) { return !touches(one, cell); });
    for (const Placement& one : laid_)
      if (touches(one, cell) &&
          std::ranges::none_of(step_.premises, [&](const Fact& premise) { return rules_out(board_, premise, one); }))
        found.push_back(one);
    return found;
  }
  std::vector<Placement> fits_of(KindId kind) const {
    std::vector<Placement> found = fits();
    std::erase_if(found, [&](const Placement& one) { return one.kind != kind; });
    return found;
  }

  bool is_about(const Fact& fact, CellId cell) const {
    const auto* shows = std::get_if<Shows>(&fact);
    return shows == nullptr || shows->cell == cell ||
           (board_.region_of(shows->cell) == board_.region_of(cell) && region_at(cell).rule == Rule::equals);
  }

  // One of the placements is in any solution.
  bool all_agree(const std::vector<Placement>& placements, const Fact& fact, bool may_turn) const {
    return std::ranges::all_of(placements, [&](const Placement& one) {
      if (const auto* shows = std::get_if<Shows>(&fact)) return (shows->values >> value_at(one, step_.cell) & 1) != 0;
      const auto* lies = std::get_if<Lies>(&fact);
      return lies != nullptr && (is_at(lies->spot, one) || (may_turn && no_rule_tells_apart(board_, one.cells) &&
                                                            is_at({lies->spot.placement, true}, one)));
    });
  }

  bool is_reserved(const Fact& fact) const {
    const auto is_ruled_out = [&](const Placement& one) { return rules_out(board_, fact, one); };
    if (const auto* by = std::get_if<CoveredBy>(&fact)) {
      const auto covers = [&](const Placement& one) { return touches(one, by->cell); };
      return std::ranges::none_of(fits_on(by->cell), is_ruled_out) ||
             (copies_left(by->kinds[0]) > 0 && std::ranges::all_of(fits_of(by->kinds[0]), covers));
    }
    const auto& confined = std::get<Confined>(fact);
    if (std::ranges::none_of(fits_of(confined.kind), is_ruled_out) && std::ranges::none_of(laid_, is_ruled_out))
      return true;
    std::set<KindId> kinds{confined.kind};
    for (const CellId cell : confined.cells) {
      for (const Placement& one : fits_on(cell)) kinds.insert(one.kind);
      if (std::ranges::find_first_of(confined.cells, partners_of(cell)) != confined.cells.end()) return false;
    }
    int copies = 0;
    for (const KindId kind : kinds) copies += board_.kinds()[kind].copies;
    return copies <= std::ssize(confined.cells);
  }

  // Tries every tiling, and remembers the sets of bare cells that lead to none.
  bool can_tile(std::set<CellId> bare, std::set<std::set<CellId>>& dead) const {
    if (bare.empty()) return true;
    if (!dead.insert(bare).second) return false;
    const CellId first = *bare.begin();
    bare.erase(first);
    return std::ranges::any_of(partners_of(first), [&](CellId partner) {
      std::set<CellId> rest = bare;
      return rest.erase(partner) > 0 && can_tile(rest, dead);
    });
  }

  bool spoils_tiling(const Fact& fact) const {
    std::set<CellId> bare;
    for (const CellId cell : board_.cell_ids()) bare.insert(cell);
    if (const auto* apart = std::get_if<Apart>(&fact))
      for (const CellId cell : apart->cells) bare.erase(cell);
    std::set<std::set<CellId>> dead;
    return !can_tile(bare, dead);
  }

  std::vector<Domains> counterexamples_to(const Fact& fact) const {
    std::vector<Domains> found;
    const auto pin = [&](Domains& domains, CellId cell, int value) {
      for (const CellId other : board_.cells_of(board_.region_of(cell)))
        if (other == cell || region_at(cell).rule == Rule::equals)
          std::erase_if(domains[other], [&](int one) { return one != value; });
    };
    if (const auto* shows = std::get_if<Shows>(&fact)) {
      for (const int value : domains_[shows->cell])
        if ((shows->values >> value & 1) == 0) pin(found.emplace_back(domains_), shows->cell, value);
    } else if (const auto* totals = std::get_if<Totals>(&fact)) {
      for (const int one : domains_[totals->cells[0]]) {
        for (const int other : domains_[totals->cells[1]]) {
          if (one + other >= totals->low && one + other <= totals->high) continue;
          pin(found.emplace_back(domains_), totals->cells[0], one);
          pin(found.back(), totals->cells[1], other);
        }
      }
    } else {
      found.push_back(domains_);
    }
    return found;
  }

  // Every set of halves that the cells can show, where two that must pair show a domino that fits. With a region, its
  // rule holds of them.
  std::set<Halves> fills_of(const std::vector<CellId>& cells, const Region* region, const Domains& domains,
                            bool by_dominoes) const {
    std::set<Halves> fills{{}};
    for (const CellId cell : cells) {
      const std::optional<CellId> partner = by_dominoes ? partner_among(cell, cells) : std::nullopt;
      if (partner && *partner < cell) continue;
      std::vector<Halves> choices;
      for (const int value : partner ? std::set<int>() : domains[cell]) choices.push_back({value});
      for (const Placement& one : partner ? fits_on(cell) : std::vector<Placement>())
        if (domains[one.cells[0]].contains(one.values[0]) && domains[one.cells[1]].contains(one.values[1]))
          choices.push_back({one.values[0], one.values[1]});
      std::set<Halves> longer;
      for (const Halves& fill : fills) {
        for (Halves halves : choices) {
          halves.insert(halves.end(), fill.begin(), fill.end());
          std::ranges::sort(halves);
          if (region == nullptr || region->rule != Rule::equals || halves.front() == halves.back())
            longer.insert(halves);
        }
      }
      fills = std::move(longer);
    }
    std::erase_if(fills, [&](const Halves& halves) { return region != nullptr && !is_alive(*region, halves); });
    return fills;
  }

  std::optional<CellId> partner_among(CellId cell, const std::vector<CellId>& cells) const {
    const std::vector<CellId> partners = partners_of(cell);
    const bool is_pair =
        partners.size() == 1 && std::ranges::count(cells, partners[0]) > 0 && partners_of(partners[0]).size() == 1;
    return is_pair ? std::optional(partners[0]) : std::nullopt;
  }

  std::vector<CellId> cells_in(RegionId id) const { return {board_.cells_of(id).begin(), board_.cells_of(id).end()}; }

  // The tray, less a half for each cell outside `cells` that has one value left.
  std::multiset<int> halves_for(const std::vector<CellId>& cells, const Domains& domains) const {
    std::multiset<int> halves;
    for (const Domino domino : board_.puzzle().dominoes) halves.insert({domino.first, domino.second});
    for (const CellId cell : board_.cell_ids())
      if (domains[cell].size() == 1 && std::ranges::count(cells, cell) == 0 && halves.contains(*domains[cell].begin()))
        halves.erase(halves.find(*domains[cell].begin()));
    return halves;
  }

  bool can_fill(RegionId id, const Domains& domains) const {
    const std::multiset<int> halves = halves_for(cells_in(id), domains);
    return std::ranges::any_of(fills_of(cells_in(id), &board_.region(id), domains, true),
                               [&](const Halves& fill) { return std::ranges::includes(halves, fill); });
  }

  // Whether the groups' measures can add up to the total, going by the least and the most of each.
  template <class Measure>
  static bool can_reach(const std::vector<std::set<Halves>>& groups, std::int64_t total, const Measure& measure) {
    std::int64_t least = 0;
    std::int64_t most = 0;
    for (const std::set<Halves>& fills : groups) {
      if (fills.empty()) return false;
      least += measure(std::ranges::min(fills, {}, measure));
      most += measure(std::ranges::max(fills, {}, measure));
    }
    return least <= total && total <= most;
  }

  bool can_share_out(ValueSet values, const Domains& domains) const {
    const auto count = [&](const auto& halves) {
      return std::ranges::count_if(halves, [&](int value) { return (values >> value & 1) != 0; });
    };
    std::vector<std::set<Halves>> groups;
    for (const RegionId id : board_.region_ids()) {
      if (board_.region(id).rule != Rule::empty)
        groups.push_back(fills_of(cells_in(id), &board_.region(id), domains, false));
      for (const CellId cell : board_.cells_of(id))
        if (board_.region(id).rule == Rule::empty) groups.push_back(fills_of({cell}, nullptr, domains, false));
    }
    return can_reach(groups, count(halves_for({}, Domains(domains.size()))), count);
  }

  bool can_spend_all_pips(const Domains& domains) const {
    std::int64_t left = 0;
    for (const Domino domino : board_.puzzle().dominoes) left += domino.first + domino.second;
    std::vector<std::set<Halves>> groups;
    std::vector<CellId> loose;
    std::vector<CellId> open;
    std::int64_t settled = 0;
    for (const RegionId id : board_.region_ids()) {
      const Region& region = board_.region(id);
      if (region.rule == Rule::sum && region.target > 0) {
        left -= region.target;
        continue;
      }
      const bool is_group =
          region.cells.size() > 1 && (region.all_equal() || region.all_different() || board_.total_bounds(id));
      if (is_group) groups.push_back(fills_of(cells_in(id), &region, domains, false));
      for (const CellId cell : board_.cells_of(id)) {
        if (!is_group) loose.push_back(cell);
        if (domains[cell].size() == 1) settled += *domains[cell].begin();
        if (domains[cell].size() != 1) open.push_back(cell);
      }
    }
    for (const CellId cell : loose) {
      const std::optional<CellId> partner = partner_among(cell, loose);
      if (!partner || *partner > cell)
        groups.push_back(fills_of(partner ? std::vector{cell, *partner} : std::vector{cell}, nullptr, domains, true));
    }
    const std::multiset<int> spare = halves_for(open, domains);
    const auto count = std::ssize(open);
    return can_reach(groups, left, sum_of) &&
           std::accumulate(spare.begin(), std::next(spare.begin(), count), settled) <= left &&
           std::accumulate(spare.rbegin(), std::next(spare.rbegin(), count), settled) >= left;
  }

  bool is_feasible(const Argument& argument, const Fact& fact, const Domains& domains) const {
    if (const auto* count = std::get_if<HalfCount>(&argument)) return can_share_out(count->values, domains);
    if (step_.technique == Technique::pip_count) return can_spend_all_pips(domains);
    const auto* shows = std::get_if<Shows>(&fact);
    return can_fill(board_.region_of(shows != nullptr ? shows->cell : std::get<Totals>(fact).cells[0]), domains);
  }

  const Board& board_;
  const Step& step_;
  std::vector<Placement> laid_;
  std::set<int> in_tray_;
  Domains domains_;
  mutable std::optional<std::vector<Placement>> fits_;
};

bool is_opposite(const Board& board, const Fact& fact, const Step& assumed) {
  return std::ranges::any_of(assumed.facts, [&](const Fact& assumption) {
    const auto* shows = std::get_if<Shows>(&assumption);
    const auto* denied = std::get_if<Shows>(&fact);
    if (shows != nullptr && denied != nullptr)
      return denied->values == ~shows->values &&
             (denied->cell == shows->cell || (board.region_of(denied->cell) == board.region_of(shows->cell) &&
                                              board.region(board.region_of(shows->cell)).rule == Rule::equals));
    if (const auto* pair = std::get_if<Paired>(&assumption)) return fact == Fact(Apart{{pair->cell, pair->partner}});
    const auto* lies = std::get_if<Lies>(&assumption);
    return lies != nullptr &&
           (fact == Fact(Avoids{lies->spot}) || (no_rule_tells_apart(board, lies->spot.placement.cells) &&
                                                 fact == Fact(Avoids{{lies->spot.placement, true}})));
  });
}

}  // namespace

bool rules_out(const Board& board, const Fact& fact, const Placement& other) {
  const auto is_covered = [&](CellId cell) { return touches(other, cell); };
  const int total = other.values[0] + other.values[1];
  return std::visit(
      boost::hana::overload(
          [&](const Shows& shows) {
            return is_covered(shows.cell) && (shows.values >> value_at(other, shows.cell) & 1) == 0;
          },
          [&](const Paired& pair) { return is_covered(pair.cell) != is_covered(pair.partner); },
          [&](const Apart& apart) { return other.cells == apart.cells; },
          [&](const Totals& totals) {
            return other.cells == totals.cells && (total < totals.low || total > totals.high);
          },
          [&](const CoveredBy& by) { return is_covered(by.cell) && std::ranges::count(by.kinds, other.kind) == 0; },
          [&](const Confined& confined) {
            return other.kind == confined.kind && std::ranges::none_of(confined.cells, is_covered);
          },
          [&](const Lies& lies) {
            const Placement& own = lies.spot.placement;
            return !is_at(lies.spot, other) && (std::ranges::any_of(own.cells, is_covered) ||
                                                (other.kind == own.kind && board.kinds()[own.kind].copies == 1));
          },
          [&](const Avoids& avoids) { return is_at(avoids.spot, other); }, [](const Impossible&) { return true; },
          [](const Excluded&) { return false; }),
      fact);
}

std::optional<std::string> fault_in_proof(const Board& board, std::span<const Placement> laid,
                                          std::span<const Fact> known, const Proof& proof) {
  const auto is_dead_end = [](const Step& step) { return step.facts == std::vector<Fact>{Impossible{}}; };
  std::vector<Fact> shown(known.begin(), known.end());
  std::size_t outside = 0;
  const Step* assumed = nullptr;
  for (std::size_t index = 0; index < proof.size(); ++index) {
    const Step& step = proof[index];
    const auto fault = [&](std::string_view what) {
      return format("step {} ({}) {}", index + 1, info_of(step.technique).name, what);
    };
    if (step.type == Step::Type::assumed) {
      if (std::exchange(assumed, &step) != nullptr) return fault("opens a case within a case");
      outside = shown.size();
    } else if (step.type == Step::Type::refuted) {
      if (assumed == nullptr || !is_dead_end(proof[index - 1])) return fault("follows no dead end");
      if (!std::ranges::all_of(step.facts, [&](const Fact& fact) { return is_opposite(board, fact, *assumed); }))
        return fault("is not the opposite of its assumption");
      shown.resize(outside);
      assumed = nullptr;
    } else if (step.type == Step::Type::searched) {
      return fault("is no argument");
    }
    if (step.in_case != (assumed != nullptr)) return fault("is on the wrong side of a case");
    if (!std::ranges::all_of(step.premises,
                             [&](const Fact& premise) { return std::ranges::count(shown, premise) > 0; }))
      return fault("states a premise that has not been shown");
    if (step.type != Step::Type::assumed && step.type != Step::Type::refuted) {
      const StepReader reader(board, laid, step);
      for (std::size_t which = 0; which < step.facts.size(); ++which) {
        // Turning a domino round keeps a solution, and keeps it in the case unless that is about one of its values.
        const auto* lies = std::get_if<Lies>(&step.facts[which]);
        const auto* supposed = assumed != nullptr ? std::get_if<Shows>(&assumed->facts[0]) : nullptr;
        const bool may_turn =
            (assumed != nullptr || is_dead_end(proof.back())) &&
            (lies == nullptr || supposed == nullptr || !touches(lies->spot.placement, supposed->cell));
        if (!reader.confirms(step.facts[which], step.arguments.empty() ? nullptr : &step.arguments[which], may_turn))
          return fault(format("does not give its fact {}", which + 1));
      }
    }
    shown.insert(shown.end(), step.facts.begin(), step.facts.end());
  }
  return assumed != nullptr ? std::optional<std::string>("a case is left open") : std::nullopt;
}

}  // namespace pips::testing
