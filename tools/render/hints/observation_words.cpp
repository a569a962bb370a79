#include "ir/support/format.h"
#include "tools/render/hints/phrases.h"
#include "tools/render/hints/step_words.h"

namespace pips {
namespace {

constexpr std::size_t kMostDominoesNamed = 3;

std::optional<CellId> partner_of(const PencilMarks& marks, CellId cell) {
  std::vector<CellId> open;
  for (const Link& link : marks.board().links(cell)) {
    if (marks.are_paired(cell, link.other)) return link.other;
    if (marks.layout().is_open(link.other)) open.push_back(link.other);
  }
  return open.size() == 1 ? std::optional(open[0]) : std::nullopt;
}

// "r3c6 must be at least 4 for the 10, so ". A badge on the cell itself, or an equal half beside it, needs no words.
std::string needs_of(const PencilMarks& marks, const Step& step, std::span<const CellId> cells) {
  const Board& board = marks.board();
  std::vector<std::string> clauses;
  for (const CellId cell : cells) {
    const RegionId region = board.region_of(cell);
    const ValueSet values = marks.visible_at(cell);
    const bool is_recalled = std::ranges::any_of(step.premises, [&](const Fact& premise) {
      return std::holds_alternative<Shows>(premise) && std::get<Shows>(premise).cell == cell;
    });
    const bool fills_region = cells.size() == 2 && board.region_of(cells[0]) == board.region_of(cells[1]) &&
                              marks.layout().open_among(board.cells_of(region)).size() == 2;
    if (is_recalled || fills_region || !board.total_bounds(region) || board.cells_of(region).size() == 1 ||
        values == 0 || values == marks.in_tray())
      continue;
    const std::string words = values_in_words(values, marks.in_tray());
    if (!clauses.empty() && marks.visible_at(cells[0]) == values) {
      clauses = {format("{} must be {}", listed_cells(board, cells), words)};
    } else {
      clauses.push_back(format("{} {}{}", name_of(board, cell), clauses.empty() ? "must be " : "", words));
    }
  }
  return clauses.empty() ? "" : listed(clauses) + ", so ";
}

StepWords word_fit(const PencilMarks& marks, const Step& step) {
  const Board& board = marks.board();
  const std::optional<CellId> partner = partner_of(marks, step.cell);
  StepWords words{.cells = {step.cell}};
  if (partner) words.cells.push_back(*partner);
  const std::string needs = needs_of(marks, step, words.cells);
  const std::string where =
      partner ? pair_in_words(board, edge_between(step.cell, *partner)) : name_of(board, step.cell);
  for (const Link& link : board.links(step.cell))
    if (!partner && marks.layout().is_open(link.other)) words.cells.push_back(link.other);

  const Fact& fact = step.facts.front();
  if (std::holds_alternative<Impossible>(fact)) {
    words.grounds = format("{}nothing fits on {}", needs, where);
  } else if (const auto* lies = std::get_if<Lies>(&fact)) {
    const Placement& placement = lies->spot.placement;
    const std::string reach =
        partner ? "" : ", reaching " + name_of(board, placement.cells[placement.cells[0] == step.cell]);
    words.grounds = format("{}only {} fits on {}{}", needs, name_of(board, placement.kind), where, reach);
    words.veiled = format("{}only one domino fits on {}{}", needs, where, reach);
  } else {
    std::vector<KindId> kinds;
    for (const Placement& placement : step.fitting)
      if (std::ranges::count(kinds, placement.kind) == 0) kinds.push_back(placement.kind);
    words.concludes = true;
    words.topic = partner ? "" : where;
    words.veiled = format("{}whichever domino fits on {},", needs, where);
    words.grounds = kinds.empty() || kinds.size() > kMostDominoesNamed
                        ? words.veiled
                        : format("only {} fits on {}", listed_kinds(board, kinds, "or"), where);
  }
  return words;
}

// Points to a domino by a value that it shares with as few others as possible, but with some.
std::string unnamed_domino(const Layout& layout, KindId kind) {
  const Board& board = layout.board();
  std::string words = "one of the dominoes";
  int fewest = INT32_MAX;
  for (const int value : board.kinds()[kind].values) {
    int sharing = 0;
    for (const KindId other : board.kind_ids())
      sharing += layout.copies_left(other) > 0 && std::ranges::count(board.kinds()[other].values, value) > 0 ? 1 : 0;
    if (sharing < 2 || sharing >= fewest) continue;
    fewest = sharing;
    words = format("one domino with a {}", value);
  }
  return words;
}

StepWords word_only_place(const PencilMarks& marks, const Step& step) {
  const Board& board = marks.board();
  const auto* lies = std::get_if<Lies>(&step.facts.front());
  if (lies == nullptr) return {.grounds = format("{} fits nowhere", name_of(board, step.kind))};
  Placement placement = lies->spot.placement;
  if (!lies->spot.either_way && placement.values != board.kinds()[step.kind].values)
    std::swap(placement.cells[0], placement.cells[1]);
  return {.grounds = format("{} fits only on {}{}", name_of(board, step.kind), pair_in_words(board, placement.cells),
                            marks.layout().is_decided(lies->spot) ? "" : ", either way round"),
          .veiled = unnamed_domino(marks.layout(), step.kind) + " fits in only one place",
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

StepWords word_observation(const PencilMarks& marks, const Step& step) {
  const Board& board = marks.board();
  const Fact& fact = step.facts.front();
  const Few<CellId> named = cells_of(fact);
  const std::vector<CellId> cells(named.begin(), named.end());
  switch (step.type) {
    case Step::Type::fit: return word_fit(marks, step);
    case Step::Type::only_place: return word_only_place(marks, step);
    case Step::Type::no_fit:
      return {.grounds = format("no domino fits on {}", pair_in_words(board, {cells[0], cells[1]})), .cells = cells};
    case Step::Type::no_value:
      return {.grounds = format("no value is left for {}", name_of(board, step.cell)), .cells = {step.cell}};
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
