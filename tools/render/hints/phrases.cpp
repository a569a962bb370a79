#include "tools/render/hints/phrases.h"

#include "ir/support/format.h"
#include "ir/support/text.h"
#include "tools/render/figures.h"

namespace pips {

std::string listed_clauses(const std::vector<std::string>& clauses) {
  if (clauses.size() < 2) return join(clauses, "");
  return format("{}, and {}", join({clauses.begin(), clauses.end() - 1}, ", "), clauses.back());
}

std::string capitalized(std::string text) {
  const bool starts_with_cell = text.size() > 1 && text[0] == 'r' && is_digit(text[1]);
  if (!starts_with_cell) text[0] = to_upper(text[0]);
  return text;
}

std::string as_sentence(std::string text) { return capitalized(std::move(text)) += '.'; }

std::string listed_values(ValueSet values, std::string_view last_word, std::string_view suffix) {
  std::vector<std::string> parts;
  for (const int value : SetBits{values}) parts.push_back(format("{}{}", value, suffix));
  return listed(parts, last_word);
}

std::string values_in_words(ValueSet values, ValueSet in_question) {
  values &= in_question;
  const ValueSet others = in_question & ~values;
  if (std::popcount(values) <= 2 || others == 0) return listed_values(values);
  const TotalBounds range = extremes_of(values);

  if ((others & values_within(range)) == 0) {
    if (range.low == extremes_of(in_question).low) return format("at most {}", range.high);
    if (range.high == extremes_of(in_question).high) return format("at least {}", range.low);
  }
  const bool is_shorter_denied =
      std::has_single_bit(others) || (std::popcount(values) > 4 && std::popcount(others) < std::popcount(values));
  return is_shorter_denied ? "not " + listed_values(others) : listed_values(values);
}

std::string cells_in_words(const Layout& layout, std::vector<CellId> cells) {
  const Board& board = layout.board();
  std::ranges::sort(cells);
  std::vector<std::string> parts;
  for (const CellId cell : cells) {
    const RegionId region = board.region_of(cell);
    const std::vector<CellId> open = layout.open_among(board.cells_of(region));
    if (open.size() < 3 || board.region(region).rule == Rule::empty || !std::ranges::includes(cells, open)) {
      parts.push_back(name_of(board, cell));
    } else if (cell == open.front()) {
      parts.push_back(format("the {} {}cells of region {}", open.size(),
                             open.size() < board.cells_of(region).size() ? "open " : "", board.region(region).name));
    }
  }
  return listed(parts);
}

std::string pair_in_words(const Board& board, const Edge& cells) {
  return format("{} and {}", name_of(board, cells[0]), name_of(board, cells[1]));
}

std::string place_in_words(const Board& board, CellId cell) {
  const Region& region = board.region(board.region_of(cell));
  return region.rule == Rule::empty ? name_of(board, cell) : "region " + region.name;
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

std::vector<std::string> known_in_words(const Layout& layout, std::span<const Shows> known) {
  std::vector<std::string> clauses;
  for (const Shows& one : known) {
    std::vector<CellId> alike;
    for (const Shows& other : known)
      if (other.values == one.values) alike.push_back(other.cell);
    if (alike.front() != one.cell) continue;
    const std::string values = values_in_words(one.values, layout.values_left());
    const char* verb = values.starts_with("not ") ? "can" : alike.size() == 1 ? "is " : "are ";
    clauses.push_back(format("{} {}{}", cells_in_words(layout, alike), verb,
                             values.starts_with("not ") ? "not be" + values.substr(3) : values));
  }
  return clauses;
}

std::string ways_in_words(const std::optional<Count>& ways) {
  return format("there are {} ways to finish", ways ? grouped(*ways) : "several");
}

std::string need_in_words(const Layout& layout, RegionId id) {
  const Board& board = layout.board();
  const Region& region = board.region(id);
  if (layout.open_among(board.cells_of(id)).size() == region.cells.size())
    return format("region {} must {}", region.name, demand_of(region));
  const std::int64_t left = region.target - layout.total_on(board.cells_of(id));
  if (region.rule == Rule::less) return format("region {} has room for only {} more", region.name, left - 1);
  if (region.rule == Rule::greater) return format("region {} needs at least {} more", region.name, left + 1);
  return format("region {} needs {} more", region.name, left);
}

}  // namespace pips
