#include "tools/render/hints/phrases.h"
#include "tools/render/hints/step_words.h"

namespace pips {
namespace {

constexpr std::size_t kMostDominoesNamed = 3;
constexpr std::size_t kMostHomesNamed = 4;

std::optional<CellId> partner_of(const PencilMarks& marks, CellId cell) {
  std::vector<CellId> open;
  for (const Link& link : marks.board().links(cell)) {
    if (marks.are_paired(cell, link.other)) return link.other;
    if (marks.layout().is_open(link.other)) open.push_back(link.other);
  }
  return open.size() == 1 ? std::optional(open[0]) : std::nullopt;
}

// What a domino needs to lie within one region. Empty if that is not worth saying.
std::string need_inside(const PencilMarks& marks, const Edge& cells) {
  const Board& board = marks.board();
  const RegionId id = board.region_of(cells[0]);
  const Region& region = board.region(id);
  if (id != board.region_of(cells[1])) return {};
  if (region.all_equal()) return format("{} takes a double", pair_in_words(board, cells));
  if (!region.has_exact_total() || marks.layout().open_among(board.cells_of(id)).size() > 2) return {};
  return format("{} must total {}", pair_in_words(board, cells),
                region.target - marks.layout().total_on(board.cells_of(id)));
}

// "r3c6 must be at least 4 for the 10". A badge on the cell itself, or an equal half beside it, needs no words.
std::vector<std::string> needs_of(const PencilMarks& marks, std::span<const CellId> cells) {
  const Board& board = marks.board();
  if (cells.size() == 2)
    if (std::string need = need_inside(marks, edge_between(cells[0], cells[1])); !need.empty()) return {need};
  std::vector<std::string> clauses;
  for (const CellId cell : cells) {
    const RegionId region = board.region_of(cell);
    const ValueSet values = marks.visible_at(cell);
    if (marks.values_at(cell) != values || !board.total_bounds(region) || board.cells_of(region).size() == 1 ||
        values == 0 || values == marks.in_tray())
      continue;
    // That no cell passes its region's total goes without saying.
    if (marks.layout().total_on(board.cells_of(region)) == 0 &&
        values == (marks.in_tray() & values_up_to(board.total_bounds(region)->high)))
      continue;
    const bool is_second = !clauses.empty() && board.region_of(cells[0]) == region;
    if (is_second) clauses.clear();
    clauses.push_back(format("{} must be {} for {}", is_second ? listed_cells(board, cells) : name_of(board, cell),
                             values_in_words(values, marks.in_tray()), region_in_words(board, region)));
  }
  return clauses;
}

// A cell's values, from the dominoes that fit or, if those are many, from those that do not.
void word_fitting_values(StepWords& words, const PencilMarks& marks, const Step& step, const std::string& where) {
  const Board& board = marks.board();
  std::vector<KindId> kinds;
  for (const Placement& placement : step.fitting)
    if (std::ranges::count(kinds, placement.kind) == 0) kinds.push_back(placement.kind);
  const ValueSet before = marks.values_at(step.cell);
  const ValueSet lost = before & ~std::get<Shows>(step.facts.front()).values;
  words.concludes = true;
  words.topic = name_of(board, step.cell);
  words.veiled = format("whichever domino fits on {},", where);
  if (!kinds.empty() && kinds.size() <= kMostDominoesNamed) {
    words.grounds = format("only {} fits on {}", listed_kinds(board, kinds, "or"), where);
  } else if (lost != 0 && std::popcount(lost) <= 3) {
    words.grounds = format("no domino fits with a {} on {}", listed_values(lost), words.topic);
    words.concludes = std::popcount(before & ~lost) <= 2 || step.facts.size() > 1;
    return;
  } else {
    words.grounds = words.veiled;
  }
  if (where != words.topic) words.topic.clear();
}

StepWords word_fit(const PencilMarks& marks, const Step& step) {
  const Board& board = marks.board();
  const std::optional<CellId> partner = partner_of(marks, step.cell);
  StepWords words{.cells = {step.cell}};
  if (partner) words.cells.push_back(*partner);
  words.visible = needs_of(marks, words.cells);
  const std::string where =
      partner ? pair_in_words(board, edge_between(step.cell, *partner)) : name_of(board, step.cell);
  const bool is_named = words.visible.size() == 1 && words.visible[0].starts_with(where + ' ');
  const std::string there = is_named ? "there" : "on " + where;
  for (const Link& link : board.links(step.cell))
    if (!partner && marks.layout().is_open(link.other)) words.cells.push_back(link.other);

  const Fact& fact = step.facts.front();
  if (std::holds_alternative<Impossible>(fact)) {
    words.grounds = format("nothing fits {}", there);
  } else if (const auto* lies = std::get_if<Lies>(&fact)) {
    const Placement& placement = lies->spot.placement;
    const std::string reach =
        partner ? "" : ", reaching " + name_of(board, placement.cells[placement.cells[0] == step.cell]);
    words.grounds = format("only {} fits {}{}", name_of(board, placement.kind), there, reach);
    words.veiled = format("only one domino fits {}{}", there, reach);
  } else {
    word_fitting_values(words, marks, step, where);
  }
  return words;
}

StepWords word_no_fit(const PencilMarks& marks, const std::vector<CellId>& cells) {
  const std::string where = pair_in_words(marks.board(), {cells[0], cells[1]});
  StepWords words{.grounds = "no domino fits on " + where, .visible = needs_of(marks, cells), .cells = cells};
  if (!words.visible.empty() && words.visible[0].starts_with(where)) words.grounds = "no domino fits there";
  return words;
}

StepWords word_only_place(const PencilMarks& marks, const Step& step) {
  const Board& board = marks.board();
  const auto* lies = std::get_if<Lies>(&step.facts.front());
  if (lies == nullptr)
    return {.grounds = format("{} fits nowhere", name_of(board, step.kind)),
            .visible = homes_in_words(marks, step.kind)};
  Placement placement = lies->spot.placement;
  if (!lies->spot.either_way && placement.values != board.kinds()[step.kind].values)
    std::swap(placement.cells[0], placement.cells[1]);
  return {.grounds = format("{} fits only on {}{}", name_of(board, step.kind), pair_in_words(board, placement.cells),
                            marks.layout().is_decided(lies->spot) ? "" : ", either way round"),
          .veiled = "one of the dominoes fits in only one place",
          .visible = homes_in_words(marks, step.kind),
          .cells = {placement.cells[0], placement.cells[1]}};
}

std::string assumption_in_words(const PencilMarks& marks, const Step& step) {
  const Board& board = marks.board();
  const Fact& fact = step.facts.front();
  if (const auto* pair = std::get_if<Paired>(&fact))
    return format("{} pairs with {}", name_of(board, pair->cell), name_of(board, pair->partner));
  if (const auto* lies = std::get_if<Lies>(&fact)) return spot_in_words(board, lies->spot);
  return marks.clauses_about(step.facts, false).front();
}

}  // namespace

std::vector<std::string> homes_in_words(const PencilMarks& marks, KindId kind) {
  const Board& board = marks.board();
  const auto [first, second] = board.kinds()[kind].values;
  const std::array homes{marks.homes_of(first), marks.homes_of(second)};
  const int side = homes[1].size() < homes[0].size() ? 1 : 0;
  if (homes[side].size() > kMostHomesNamed || homes[side].size() == 2 * marks.layout().dominoes_left()) return {};
  return {format("{} can take a {}", homes[side].empty() ? "no cell" : "only " + listed_cells(board, homes[side]),
                 board.kinds()[kind].values[side])};
}

StepWords word_observation(const PencilMarks& marks, const Step& step) {
  const Board& board = marks.board();
  const Fact& fact = step.facts.front();
  const Few<CellId> named = cells_of(fact);
  const std::vector<CellId> cells(named.begin(), named.end());
  switch (step.type) {
    case Step::Type::fit: return word_fit(marks, step);
    case Step::Type::only_place: return word_only_place(marks, step);
    case Step::Type::no_fit: return word_no_fit(marks, cells);
    case Step::Type::no_value:
      return {.grounds = marks.visible_at(step.cell) == 0
                             ? format("no half in the tray suits {} for {}", name_of(board, step.cell),
                                      region_in_words(board, board.region_of(step.cell)))
                             : format("{} has no value left", name_of(board, step.cell)),
              .recalls = false,
              .cells = {step.cell}};
    case Step::Type::lone_cell:
      if (cells.empty())
        return {.grounds = format("{} has no neighbor left to pair with", name_of(board, step.cell)),
                .recalls = false,
                .cells = {step.cell}};
      return {.grounds = format("{} can only pair with {}", name_of(board, cells[0]), name_of(board, cells[1])),
              .recalls = false,
              .cells = cells};
    case Step::Type::assumed:
      return {.grounds = (std::holds_alternative<Lies>(fact) ? "try " : "suppose ") + assumption_in_words(marks, step),
              .cells = cells};
    case Step::Type::refuted:
      if (std::holds_alternative<Shows>(fact)) return {.grounds = "so", .concludes = true, .cells = cells};
      return {.grounds = std::holds_alternative<Apart>(fact) ? "so they do not pair" : "so that is out",
              .cells = cells};
    default:
      return {
          .grounds = format("no short argument finds a domino here. A search of all cases leaves one way to cover {}",
                            name_of(board, cells[0])),
          .cells = cells};
  }
}

}  // namespace pips
