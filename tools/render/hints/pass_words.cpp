#include "tools/render/hints/phrases.h"
#include "tools/render/hints/step_words.h"

namespace pips {
namespace {

constexpr std::size_t kMostPlacesNamed = 5;

// "6s", "5s and 6s", "halves above 3"; or for one of them, "6", "5 or 6", "half above 3".
std::string halves_in_words(ValueSet values, ValueSet in_tray, bool plural) {
  if ((values & in_tray) != 0) values &= in_tray;
  const ValueSet others = in_tray & ~values;
  const char* noun = plural ? "halves" : "half";
  if (std::popcount(values) > 2 && others != 0) {
    if (extremes_of(others).high < extremes_of(values).low)
      return format("{} above {}", noun, extremes_of(others).high);
    if (extremes_of(others).low > extremes_of(values).high) return format("{} below {}", noun, extremes_of(others).low);
  }
  return plural ? listed_values(values, "and", "s") : listed_values(values);
}

class PassWorder {
 public:
  PassWorder(const PencilMarks& marks, const Step& step)
      : marks_(marks), layout_(marks.layout()), board_(marks.board()), step_(step) {}

  StepWords operator()(const CellBounds& made) const {
    std::vector<std::string> groups;
    const char* bound = made.too_high ? "at least" : "at most";
    for (const Share& group : made.groups) {
      if (layout_.open_among(group.cells).empty()) continue;
      const bool is_pair = marks_.are_paired(group.cells[0], group.cells[1]) && group.cells.size() == 2;
      groups.push_back(format("{} takes {} {}",
                              is_pair ? "the domino on " + pair_in_words(board_, {group.cells[0], group.cells[1]})
                                      : place_in_words(board_, group.cells[0]),
                              bound, group.amount - layout_.total_on(group.cells)));
    }
    if (made.demand.region) return {listed(groups), true, " for " + region_in_words(board_, *made.demand.region)};
    const std::int64_t others = made.others - laid_among_others(layout_.residual_cells());
    const std::vector<CellId> rest = contributors(layout_.open_among(layout_.residual_cells()), made);
    if (rest.empty() || (made.too_high && others <= 0)) return {"", true};
    if (groups.size() == 1 && rest == layout_.open_among(made.groups[0].cells)) return {groups[0], true};
    const std::vector<std::string> places = places_of(rest);
    const bool is_plural = places.size() > 1 || places[0].ends_with("cells");
    return {.grounds = format("{} {}{} {} {} of those", listed(places), made.too_high ? "take" : "hold",
                              is_plural ? "" : "s", bound, others),
            .concludes = true,
            .visible = groups};
  }

  StepWords operator()(const TrayBounds& made) const {
    const char* extreme = made.too_high ? "smallest" : "largest";
    return {made.open == 1 ? format("the {} spare half is {}", extreme, made.rest)
                           : format("the {} {} spare halves total {}", number_in_words(made.open), extreme, made.rest),
            true,
            made.demand.region ? " for " + region_in_words(board_, *made.demand.region)
                               : format(" for the {} pips", layout_.residual_left())};
  }

  StepWords operator()(const RuleBroken& made) const {
    const std::string region = region_in_words(board_, made.region);
    if (!made.other) return {"", true, " for " + region};
    const std::string other = name_of(board_, *made.other);
    if (made.by == RuleBroken::By::mismatch)
      return {.grounds = format("{} must match {}", region, other), .concludes = true, .topic = region};
    if (made.by == RuleBroken::By::repeat) return {format("{} cannot repeat {}", region, other), true};
    return {format("{} must stay near {}", region, other), true};
  }

  StepWords operator()(const TooFewHalves& /*first*/) const {
    ValueSet values = 0;
    std::vector<RegionId> regions;
    for (const Argument& argument : step_.arguments) {
      const auto& made = std::get<TooFewHalves>(argument);
      values |= bit(made.value);
      if (std::ranges::count(regions, made.region) == 0) regions.push_back(made.region);
    }
    const auto names = names_of(regions, [&](RegionId region) { return region_in_words(board_, region); });
    const ValueSet left = marks_.values_at(std::get<Shows>(step_.facts.front()).cell) & ~values;
    const bool is_narrow = regions.size() == 1 && std::popcount(left) <= 2;
    const std::string where =
        regions.size() > 1 && is_every_equals_region(regions) ? "any = region" : listed(names, "or");
    return {.grounds = format("too few {} are left for {}", listed_values(values, "and", "s"), where),
            .concludes = is_narrow,
            .topic = names.front()};
  }

  StepWords operator()(const NoFill& made) const {
    const Region& region = board_.region(made.region);
    const std::string name = region_in_words(board_, made.region);
    if (made.many) return {.grounds = format("however the tray fills {},", name), .concludes = true, .topic = name};
    std::vector<std::string> fills;
    for (std::vector<int> fill : made.fills) {
      const bool fits = std::ranges::all_of(board_.cells_of(made.region), [&](CellId cell) {
        if (layout_.is_open(cell)) return true;
        const auto half = std::ranges::find(fill, layout_.value_on(cell));
        return half != fill.end() && (fill.erase(half), true);
      });
      const auto values = names_of(fill, [](int value) { return std::to_string(value); });
      if (fits) fills.push_back(join(values, board_.total_bounds(made.region) ? "+" : "/"));
    }
    if (fills.empty()) return {format("the tray cannot fill {}", name)};
    const bool is_begun = layout_.open_among(board_.cells_of(made.region)).size() < region.cells.size();
    return {.grounds = format("{}{} can only be {}", is_begun ? "the rest of " : "", name, listed(fills, "or")),
            .concludes = true,
            .topic = name};
  }

  StepWords operator()(const HalfCount& made) const {
    std::vector<CellId> cells;
    int amount = 0;
    for (const Share& share : made.shares) {
      const auto is_laid = [&](CellId cell) {
        return !layout_.is_open(cell) && (made.values & bit(layout_.value_on(cell))) != 0;
      };
      const int own = share.amount - static_cast<int>(std::ranges::count_if(share.cells, is_laid));
      if (own <= 0) continue;
      amount += own;
      for (const CellId cell : layout_.open_among(share.cells)) cells.push_back(cell);
    }
    const int supply = layout_.halves_left(made.values);
    StepWords words = made.homes ? count_homes(made, cells, amount, supply) : count_takers(made, cells, amount, supply);
    words.concludes = !std::holds_alternative<Impossible>(step_.facts.front());
    return words;
  }

  StepWords operator()(const Reservation& made) const {
    const std::vector<CellId> cells = layout_.open_among({made.cells.data(), made.cells.size()});
    const std::string kinds = listed_kinds(board_, {made.kinds.data(), made.kinds.size()}, "or");
    const std::string where = listed_cells(board_, cells);
    if (!made.by_cells)
      return {.grounds = format("{} covers {} wherever it fits", kinds, where),
              .visible = homes_in_words(marks_, made.kinds[0])};
    if (cells.size() <= 1) return {format("only {} fits on {}", kinds, where)};
    return {format("{} each need {}, which uses those up", where, kinds)};
  }

  StepWords operator()(const OddPart& made) const {
    const std::vector<CellId> part = layout_.open_among(made.cells);
    const std::string loss = part.size() == 1
                                 ? name_of(board_, part[0])
                                 : format("an odd number of cells around {}", name_of(board_, made.cells[0]));
    return {.grounds = format("a domino on {} would cut off {}", pairs_apart("or"), loss), .recalls = false};
  }

  StepWords operator()(const HallSet& made) const {
    const std::string who =
        made.cells.size() <= kMostPlacesNamed + 1
            ? listed_cells(board_, made.cells)
            : format("on a checkerboard, {} cells of one color from {} to {}", number_in_words(std::ssize(made.cells)),
                     name_of(board_, made.cells.front()), name_of(board_, made.cells.back()));
    const std::string grounds = made.partners.empty()    ? who + " has no neighbor left to pair with"
                                : made.cells.size() == 1 ? format("{} needs {}", who, name_of(board_, made.partners[0]))
                                                         : format("{} have only {} {} between them", who,
                                                                  number_in_words(std::ssize(made.partners)),
                                                                  made.partners.size() == 1 ? "partner" : "partners");
    if (made.partners.size() < made.cells.size()) return {.grounds = grounds, .recalls = false};
    return {.grounds = format("{}, so no domino lies on {}", grounds, pairs_apart("or")), .recalls = false};
  }

  // The ladder has no pass that makes the others.
  template <class Other>
  StepWords operator()(const Other& /*made*/) const {
    return {"", true};
  }

 private:
  // The pips on the board among the cells, but for those that the step is about.
  int laid_among_others(std::span<const CellId> cells) const {
    const Few<CellId> own = cells_of(step_.facts.front());
    return layout_.total_on(cells) - layout_.total_on({own.data(), own.size()});
  }

  // The cells that make up `others`.
  std::vector<CellId> contributors(std::vector<CellId> cells, const CellBounds& made) const {
    const Few<CellId> own = cells_of(step_.facts.front());
    std::erase_if(cells, [&](CellId cell) {
      const auto has_it = [&](const Share& group) { return std::ranges::count(group.cells, cell) > 0; };
      const bool is_own =
          made.times > 1 ? board_.region_of(cell) == board_.region_of(own[0]) : std::ranges::count(own, cell) > 0;
      return is_own ||
             (made.too_high && (marks_.values_at(cell) & 1) != 0 && std::ranges::none_of(made.groups, has_it));
    });
    return cells;
  }

  bool is_every_equals_region(const std::vector<RegionId>& regions) const {
    for (const RegionId id : board_.region_ids())
      if (board_.region(id).all_equal() && !layout_.open_among(board_.cells_of(id)).empty() &&
          std::ranges::count(regions, id) == 0)
        return false;
    return true;
  }

  std::string pairs_apart(std::string_view last_word) const {
    const auto pair = [&](const Fact& fact) { return pair_in_words(board_, std::get<Apart>(fact).cells); };
    return listed(names_of(step_.facts, pair), last_word);
  }

  // By region, where they are all that is open of one.
  std::vector<std::string> places_of(const std::vector<CellId>& cells) const {
    std::vector<std::string> places;
    for (const CellId cell : cells) {
      const std::vector<CellId> open = layout_.open_among(board_.cells_of(board_.region_of(cell)));
      const bool is_whole =
          open.size() > 1 && std::ranges::all_of(open, [&](CellId one) { return std::ranges::count(cells, one) > 0; });
      std::string place = is_whole ? place_in_words(board_, cell) : name_of(board_, cell);
      if (std::ranges::count(places, place) == 0) places.push_back(std::move(place));
    }
    if (places.size() > kMostPlacesNamed + 2) return {format("{} other cells", number_in_words(std::ssize(cells)))};
    return places;
  }

  // "the only 6", "both 6s", "all three 6s"
  std::string all_of(ValueSet values, int supply) const {
    const std::string halves = halves_in_words(values, layout_.values_left(), supply != 1);
    if (supply == 2 && !has_one_bit(values & layout_.values_left())) return "the two " + halves;
    return supply == 1   ? "the only " + halves
           : supply == 2 ? "both " + halves
                         : format("all {} {}", number_in_words(supply), halves);
  }

  std::string only_so_many(ValueSet values, int supply) const {
    return format("{}{} {} {} left", supply == 0 ? "" : "only ", number_in_words(supply),
                  halves_in_words(values, layout_.values_left(), supply > 1), supply > 1 ? "are" : "is");
  }

  StepWords count_takers(const HalfCount& made, const std::vector<CellId>& cells, int amount, int supply) const {
    if (amount == 0) return {only_so_many(made.values, supply)};
    const std::vector<std::string> places = places_of(cells);
    const bool is_cell_by_cell = std::ssize(cells) == amount;  // Then it says its premises again.
    const std::string who = listed(places);
    const char* verb = places.size() == 1 && !who.ends_with("cells") ? "needs" : "need";
    const std::string halves = halves_in_words(made.values, layout_.values_left(), amount > 1 || amount < supply);
    if (amount > supply)
      return {.grounds = format("{} {} {} {}, with {} left", who, verb, amount == 1 ? "a" : number_in_words(amount),
                                halves, supply == 0 ? "none" : "only " + number_in_words(supply)),
              .recalls = !is_cell_by_cell};
    return {.grounds = format(
                "{} {} {}", who, verb,
                amount == supply ? all_of(made.values, supply)
                                 : format("{} of the {} {}", number_in_words(amount), number_in_words(supply), halves)),
            .recalls = !is_cell_by_cell};
  }

  StepWords count_homes(const HalfCount& made, const std::vector<CellId>& cells, int amount, int supply) const {
    const std::string halves = halves_in_words(made.values, layout_.values_left(), supply != 1);
    const std::string all = supply == 1 ? "the " + halves : format("the {} {}", number_in_words(supply), halves);
    const std::string homes = listed(places_of(cells));
    if (std::holds_alternative<Impossible>(step_.facts.front())) {
      if (amount == 0) return {format("{} can go nowhere", all)};
      return {format("only {} can take {}, with room for {} of {}", homes, halves, number_in_words(amount),
                     number_in_words(supply))};
    }
    const CellId cell = std::get<Shows>(step_.facts.front()).cell;
    const bool is_one_cell =
        (made.values & marks_.in_tray()) == (std::get<Shows>(step_.facts.front()).values & marks_.in_tray()) &&
        step_.facts.size() == 1;
    const std::string own = is_one_cell ? name_of(board_, cell) : place_in_words(board_, cell);
    if (amount == 0) return {.grounds = format("only {} can take {}", own, all), .topic = own};
    return {.grounds = format("besides {}, only {} can take {}, with room for {} of {}", own, homes, halves,
                              number_in_words(amount), number_in_words(supply)),
            .topic = own};
  }

  const PencilMarks& marks_;
  const Layout& layout_;
  const Board& board_;
  const Step& step_;
};

}  // namespace

StepWords word_pass_step(const Module& module, const PencilMarks& marks, const Step& step) {
  StepWords words = std::visit(PassWorder(marks, step), step.arguments.front());
  for (const Fact& fact : step.facts)
    for (const CellId cell : cells_of(fact)) words.cells.push_back(cell);
  for (const CellId cell : marks.layout().open_among(cells_of(module, step.arguments.front())))
    words.cells.push_back(cell);
  return words;
}

std::string pip_count_in_words(const PencilMarks& marks, const Step& step) {
  if (step.technique != Technique::pip_count) return {};
  std::int64_t in_tray = 0;
  for (const int value : SetBits{marks.board().values()}) in_tray += value * marks.layout().halves_left(bit(value));
  const std::int64_t left = marks.layout().residual_left();
  if (left == in_tray) return format("the tray has {} pips for the open cells", in_tray);
  if (left < 0) return format("the tray has {} pips, but the sums need {}", in_tray, in_tray - left);
  return format("the tray has {} pips and the sums need {}, leaving {} for the other cells", in_tray, in_tray - left,
                left);
}

}  // namespace pips
