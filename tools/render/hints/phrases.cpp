#include "tools/render/hints/phrases.h"

#include "tools/render/figures.h"

namespace pips {
namespace {

// The corners of the box around a region.
CellPair box_around(const Region& region) {
  const auto [top, bottom] = std::ranges::minmax(region.cells, {}, &Cell::row);
  const auto [left, right] = std::ranges::minmax(region.cells, {}, &Cell::column);
  return {Cell{top.row, left.column}, Cell{bottom.row, right.column}};
}

}  // namespace

std::string listed_clauses(const std::vector<std::string>& clauses) {
  if (clauses.size() < 2) return join(clauses, "");
  return format("{}, and {}", join({clauses.begin(), clauses.end() - 1}, ", "), clauses.back());
}

std::string as_sentence(std::string text) {
  const bool starts_with_cell = text.size() > 1 && text[0] == 'r' && is_digit(text[1]);
  if (!starts_with_cell) text[0] = to_upper(text[0]);
  return text += '.';
}

std::size_t words_in(std::string_view text) { return text.empty() ? 0 : 1 + std::ranges::count(text, ' '); }

std::string number_in_words(std::int64_t number) {
  static constexpr std::array kNames{"no",    "one",   "two",  "three", "four",   "five",  "six",
                                     "seven", "eight", "nine", "ten",   "eleven", "twelve"};
  return number >= 0 && number < std::ssize(kNames) ? kNames.at(number) : std::to_string(number);
}

std::string listed_values(ValueSet values, std::string_view last_word, std::string_view suffix) {
  return listed(names_of(SetBits{values}, [&](int value) { return format("{}{}", value, suffix); }), last_word);
}

std::string values_in_words(ValueSet values, ValueSet in_question) {
  values &= in_question;
  const ValueSet others = in_question & ~values;
  if (std::popcount(values) <= 2 || others == 0) return listed_values(values);
  const TotalBounds range = extremes_of(values);

  if ((others & values_from(range.low) & values_up_to(range.high)) == 0) {
    if (range.low == extremes_of(in_question).low) return format("at most {}", range.high);
    if (range.high == extremes_of(in_question).high) return format("at least {}", range.low);
  }
  const bool is_shorter_denied = std::popcount(others) < std::popcount(values);
  return is_shorter_denied ? "not " + listed_values(others) : listed_values(values);
}

std::string region_in_words(const Board& board, RegionId id) {
  const Region& region = board.region(id);
  // "The 4" would be taken for a half.
  const bool is_small_sum = region.has_exact_total() && region.target <= board.top();
  std::string name = format("the {}{}", badge_of(region), is_small_sum ? " region" : "");
  const auto [first, last] = box_around(region);
  std::array<bool, 4> outermost{true, true, true, true};
  bool is_unique = true;
  for (const Region& other : board.puzzle().regions) {
    if (&other == &region || other.rule != region.rule || other.target != region.target) continue;
    is_unique = false;
    const auto [start, end] = box_around(other);
    outermost = {outermost[0] && last.row < start.row, outermost[1] && first.row > end.row,
                 outermost[2] && last.column < start.column, outermost[3] && first.column > end.column};
  }
  if (is_unique) return name;
  static constexpr std::array kPlaces{"at the top", "at the bottom", "on the left", "on the right"};
  static constexpr std::array kAdjectives{"top", "bottom", "left", "right"};
  const std::size_t side = std::ranges::find(outermost, true) - outermost.begin();
  if (side == outermost.size()) return format("the {} ({})", badge_of(region), region.name);
  if (!region.info().has_target) return format("{} {}", name, kPlaces.at(side));
  return format("the {} {}", kAdjectives.at(side), name.substr(4));
}

std::string place_in_words(const Board& board, CellId cell) {
  const Region& region = board.region(board.region_of(cell));
  return region.is_free() || region.cells.size() == 1 ? name_of(board, cell)
                                                      : region_in_words(board, board.region_of(cell));
}

std::string listed_cells(const Board& board, std::span<const CellId> cells, std::string_view last_word) {
  return listed(names_of(cells, [&](CellId cell) { return name_of(board, cell); }), last_word);
}

std::string listed_kinds(const Board& board, std::span<const KindId> kinds, std::string_view last_word) {
  return listed(names_of(kinds, [&](KindId kind) { return name_of(board, kind); }), last_word);
}

std::string pair_in_words(const Board& board, const Edge& cells) {
  return format("{}-{}", name_of(board, cells[0]), name_of(board, cells[1]));
}

std::string spot_in_words(const Board& board, const Spot& spot) {
  Placement placement = spot.placement;
  if (placement.values != board.kinds()[placement.kind].values) {
    std::swap(placement.values[0], placement.values[1]);
    if (!spot.either_way) std::swap(placement.cells[0], placement.cells[1]);
  }
  return name_of(board, placement);
}

std::string move_in_words(const Board& board, const Spot& spot) {
  const Placement& placement = spot.placement;
  std::string where = spot_in_words(board, spot);
  if (placement.values[0] == placement.values[1]) return where;
  if (spot.either_way) return where + ", either way round";
  const int side = placement.values == board.kinds()[placement.kind].values ? 0 : 1;
  return format("{}, with its {} on {}", where, placement.values[side], name_of(board, placement.cells[side]));
}

std::string ways_in_words(const std::optional<Count>& ways) {
  return format("there are {} ways to finish", ways ? grouped(*ways) : "several");
}

}  // namespace pips
