#include <boost/hana/functional/overload.hpp>
#include <boost/pfr/ops_fields.hpp>

#include "tools/lib/hints/deduction.h"

namespace pips {
namespace {

// Whether one sentence can make both arguments.
bool are_alike(const Argument& one, const Argument& other) {
  return std::visit(boost::hana::overload(
                        [](const CellBounds& a, const CellBounds& b) {
                          return a.demand == b.demand && a.too_high == b.too_high && a.groups == b.groups &&
                                 a.times == b.times && (a.demand.region || a.others == b.others);
                        },
                        [](const TooFewHalves& a, const TooFewHalves& b) { return a.needed == b.needed; },
                        []<class Made>(const Made& a, const Made& b) { return boost::pfr::eq_fields(a, b); },
                        [](const auto&, const auto&) { return false; }),
                    one, other);
}

int open_shares(const Layout& layout, const std::vector<Share>& shares) {
  int count = 0;
  const Share* last = nullptr;
  for (const Share& share : shares) {
    if (std::ranges::none_of(share.cells, [&](CellId cell) { return layout.is_open(cell); })) continue;
    const RegionId region = layout.board().region_of(share.cells[0]);
    const bool continues = last != nullptr && layout.board().region_of(last->cells[0]) == region;
    count += continues && !layout.board().region(region).is_free() ? 0 : 1;
    last = &share;
  }
  return count;
}

// To see where a domino fits, one tries each cell that can take its more awkward half.
int finding_cost(const Knowledge& knowledge, const Layout& layout, KindId kind) {
  std::array<int, 2> homes{};
  for (const CellId cell : layout.board().cell_ids())
    for (const int side : {0, 1})
      homes[side] += layout.is_open(cell) &&
                     (knowledge[knowledge.values_word(cell)] & bit(layout.board().kinds()[kind].values[side])) != 0;
  return std::min(3 * std::min(homes[0], homes[1]), 24);
}

int argument_cost(const Layout& layout, const Argument& argument) {
  const auto size = [](const auto& list) { return static_cast<int>(list.size()); };
  return std::visit(
      boost::hana::overload(
          [&](const CellBounds& made) { return (made.demand.region ? 9 : 29) + 5 * size(made.groups); },
          [&](const TrayBounds& made) { return made.demand.region ? 19 : 36; }, [&](const RuleBroken&) { return 10; },
          [&](const TooFewHalves&) { return 15; },
          [&](const NoFill& made) { return made.many ? 18 : 11 + size(made.fills); },
          [&](const HalfCount& made) {
            return 13 + (has_one_bit(made.values) ? 3 : 4) * open_shares(layout, made.shares);
          },
          [&](const Reservation& made) {
            return made.cells.size() > 1 ? 12 + 3 * size(made.cells) : made.by_cells ? 6 : 11;
          },
          [&](const OddPart&) { return 13; }, [&](const HallSet& made) { return 13 + 3 * size(made.cells); },
          [&](const auto&) { return 20; }),
      argument);
}

}  // namespace

void survey(const Knowledge& knowledge, PassContext& context, const Rung& rung, std::uint32_t since,
            std::vector<Deduction>& found) {
  context.set_focus(rung.focus());
  const std::size_t first = found.size();
  BitList needs;
  for (Reason& reason : context.survey(*rung.pass, since)) {
    context.poll();
    needs.clear();
    for (const Fact& premise : reason.premises) knowledge.add_needs(needs, premise);
    normalize(needs);
    auto alike = std::find_if(found.begin() + first, found.end(), [&](const Deduction& other) {
      return other.needs == needs && other.step.facts[0].index() == reason.fact.index() &&
             are_alike(other.step.arguments[0], reason.argument);
    });
    if (alike == found.end()) alike = found.insert(alike, Deduction{Step{Step::Type::pass, rung.technique}, needs});
    const auto add = [&](const Fact& fact) {
      if (std::ranges::count(alike->step.facts, fact) > 0) return;
      alike->step.facts.push_back(fact);
      alike->step.arguments.push_back(reason.argument);
    };
    add(reason.fact);
    // Its premises are read off the placements, and said with it.
    if (std::holds_alternative<Reservation>(reason.argument))
      for (const Fact& premise : reason.premises)
        if (!std::holds_alternative<Apart>(premise)) add(premise);
  }
}

int reading_cost(const Knowledge& knowledge, const Layout& layout, const Step& step) {
  const Fact& fact = step.facts.front();
  switch (step.type) {
    case Step::Type::pass: {
      const auto* reserved = std::get_if<Reservation>(&step.arguments.front());
      return argument_cost(layout, step.arguments.front()) +
             (reserved != nullptr && !reserved->by_cells ? finding_cost(knowledge, layout, reserved->kinds[0]) : 0);
    }
    case Step::Type::fit: return std::holds_alternative<Shows>(fact) ? 13 : step.in_case ? 6 : 10;
    case Step::Type::no_fit: return 6;
    case Step::Type::no_value: return 1;
    case Step::Type::lone_cell: return 3;
    case Step::Type::only_place: return 11 + finding_cost(knowledge, layout, step.kind);
    case Step::Type::assumed: return 12;
    case Step::Type::refuted: return 6;
    case Step::Type::searched: break;
  }
  return 0;
}

Technique hardest_in(const Proof& proof) {
  auto hardest = Technique::only_fit;
  for (const Step& step : proof) hardest = std::max(hardest, step.technique);
  return hardest;
}

}  // namespace pips
