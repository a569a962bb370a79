#include "tools/render/inspect/trace_text.h"

#include "tools/render/hints/phrases.h"

namespace pips {
namespace {

// Words a reason as it bears on one option.
class ReasonWorder {
 public:
  ReasonWorder(const Module& module, const Removal& removal)
      : module_(module), option_(removal.option), fact_(removal.reason->fact) {}

  std::string operator()(const Unexplained& /*made*/) const { return "the pass gave no reason"; }

  std::string operator()(const CellBounds& made) const {
    const bool both = std::holds_alternative<Totals>(fact_);
    const int own = both ? placement().values[0] + placement().values[1] : value() * made.times;
    const bool too_much = own > made.demand.high;
    const std::string subject = made.times > 1 ? format("{} such halves", made.times)
                                : both         ? "these halves"
                                               : "this half";
    std::string rest =
        format("{} {}make{} {}", subject, too_much ? "already " : "", both || made.times > 1 ? "" : "s", own);
    if (!too_much && std::ssize(cells_of(module_, made)) > (both ? 2 : made.times))
      rest += format(" while the other cells make {} {}", made.too_high ? "at least" : "at most", made.others);
    return about(made.demand, rest);
  }

  std::string operator()(const TrayBounds& made) const {
    return about(made.demand, format("with this {} even the {} unclaimed halves make {}{}", value(),
                                     made.too_high ? "smallest" : "largest", made.too_high ? "" : "only ",
                                     made.settled + value() + made.rest));
  }

  std::string operator()(const SumBounds& made) const {
    const char* subject = made.inside ? "these halves" : "this half";
    const char* verb = made.inside ? "make" : "makes";
    if (made.own > made.demand.high) return about(made.demand, format("{} already {} {}", subject, verb, made.own));
    if (made.reach > made.demand.high)
      return about(made.demand, format("with {} even the smallest others in the tray make {}", subject, made.reach));
    if (made.alone) return about(made.demand, format("{} {} only {}", subject, verb, made.own));
    return about(made.demand, format("with {} even the largest others in the tray make only {}", subject, made.reach));
  }

  std::string operator()(const RuleBroken& made) const {
    const std::string other = made.other ? name_of(board(), *made.other) : "";
    const auto [first, second] = placement().values;
    switch (made.by) {
      case RuleBroken::By::value:
        return about(made.region, format("{} {}", value(), board().region(made.region).info().misfit));
      case RuleBroken::By::mismatch: return about(made.region, format("{} cannot be {}", other, value()));
      case RuleBroken::By::repeat: return about(made.region, format("{} is already {}", other, value()));
      case RuleBroken::By::distance:
        return about(made.region, format("{} is too far from what {} can be", value(), other));
      case RuleBroken::By::mixed_halves:
        return about(made.region, format("these halves put both {} and {} in it", first, second));
      case RuleBroken::By::same_halves: break;
    }
    return about(made.region, format("this double puts {} in it twice", first));
  }

  std::string operator()(const TooFewHalves& made) const {
    return about(made.region, format("the {} put a {} on only {} of its {} {}cells",
                                     made.of_unclaimed ? "unclaimed halves could" : "tray could then", made.value,
                                     made.usable, made.needed, made.of_unclaimed ? "open " : ""));
  }

  std::string operator()(const NoFill& made) const {
    return about(made.region,
                 format("no way to fill it puts a {} on {}", value(), name_of(board(), std::get<Shows>(fact_).cell)));
  }

  std::string operator()(const HalfCount& made) const {
    if (std::holds_alternative<Impossible>(fact_))
      return "the tray's halves cannot give every cell a value that it can still show";
    int amount = 0;
    for (const Share& share : made.shares) amount += share.amount;
    const std::string values =
        join(names_of(SetBits{made.values}, [](int one) { return std::to_string(one); }), " or ");
    const std::string supply =
        made.supply == 1 ? "one " + values : format("{} halves that show {}", made.supply, values);
    const std::vector<CellId> cells = cells_of(module_, made);
    if (made.homes)
      return format("the tray has {}, and other regions have room for {}", supply,
                    amount == 0 ? "none" : format("only {}", amount));
    if (amount == 0) return format("the tray has only {}", supply);
    if (amount < made.supply || std::ssize(cells) > amount)
      return format("the tray has {}, and other regions need {}", supply, amount);
    if (amount == 1) return format("the tray has {}, and {} needs it", supply, name_of(board(), cells[0]));
    return format("the tray has {}, and {} other cells can show nothing else", supply, amount);
  }

  std::string operator()(const Reservation& made) const {
    const std::string kinds = listed_kinds(board(), {made.kinds.data(), made.kinds.size()}, "and");
    const std::string cells = listed_cells(board(), {made.cells.data(), made.cells.size()});
    return made.by_cells ? format("only {} can cover {}", kinds, cells)
                         : format("every place left for {} covers {}", kinds, cells);
  }

  std::string operator()(const OddPart& made) const {
    const std::string first = name_of(board(), made.cells.front());
    return made.cells.size() == 1 ? format("it leaves {} with no partner", first)
                                  : format("it cuts off {} cells, an odd number, around {}", made.cells.size(), first);
  }

  std::string operator()(const HallSet& made) const {
    return made.partners.size() < made.cells.size() ? "the cells cannot all be paired up in any way"
                                                    : "with a domino there, the other cells cannot all be paired up";
  }

  std::string operator()(const TooHeavy& made) const {
    return format("it weighs {} on item {}, which allows at most {}", made.weight, item_name(module_, made.item),
                  module_.cover.item(made.item).high);
  }

  std::string operator()(const Overshoot& made) const {
    return format("item {} allows at most {}, and would then get at least {}", item_name(module_, made.item),
                  module_.cover.item(made.item).high, made.total);
  }

  std::string operator()(const Shortfall& made) const {
    const Weight low = module_.cover.item(made.item).low;
    const ItemRole role = module_.board ? module_.roles[made.item] : ItemRole{ItemRole::Type::never};
    if (role.type == ItemRole::Type::cell)
      return format("nothing could then cover {}", name_of(board(), CellId(role.subject)));
    if (role.type == ItemRole::Type::domino && low == 1)
      return format("{} would then have no place left", name_of(board(), KindId(role.subject)));
    if (role.type == ItemRole::Type::total)
      return about(RegionId(role.subject), format("could then reach at most {}", made.reach));
    if (low == 1) return format("no option could then cover item {}", item_name(module_, made.item));
    return format("item {} needs {}, and could then reach at most {}", item_name(module_, made.item), low, made.reach);
  }

 private:
  const Board& board() const { return module_.board.value(); }
  Placement placement() const { return board().placement(option_); }
  // That the option puts on the cell of a Shows.
  int value() const { return placement().values[placement().cells[1] == std::get<Shows>(fact_).cell]; }

  std::string about(const Demand& demand, const std::string& rest) const {
    if (!demand.region && demand.low < 0) return "the sum regions need more pips than the tray has";
    if (!demand.region) return format("the sum regions leave {} for the remaining cells, and {}", demand.low, rest);
    const Region& region = board().region(*demand.region);
    const TotalRule total = region.info().total;
    const char* relation = total == TotalRule::below ? "less than " : total == TotalRule::above ? "more than " : "";
    return format("region {} needs {}{}, and {}", region.name, relation, region.target, rest);
  }

  std::string about(RegionId region, const std::string& rest) const {
    return format("region {} must {}, and {}", board().region(region).name, demand_of(board().region(region)), rest);
  }

  const Module& module_;
  OptionId option_;
  const Fact& fact_;
};

}  // namespace

std::string describe_reason(const Module& module, const Removal& removal) {
  return std::visit(ReasonWorder(module, removal), removal.reason->argument);
}

}  // namespace pips
