#include "ir/puzzle.h"

#include <algorithm>
#include <cstdlib>

#include "ir/limits.h"
#include "ir/support/format.h"
#include "ir/support/text.h"

namespace pips {
namespace {

std::string with_target(std::string_view words, const Region& region) {
  return rule_info(region.rule).has_target ? format("{}{}", words, region.target) : std::string(words);
}

// Takes a letter, in either case, and the ordinal after it off the front of the text.
std::optional<int> take_ordinal(std::string_view& text, std::string_view letter) {
  const std::int64_t ordinal = take_prefix(text, letter) ? parse_integer(take_while(text, is_digit)).value_or(0) : 0;
  return ordinal >= 1 && ordinal <= 2 * limits::kCoordinate + 1 ? std::optional<int>(ordinal) : std::nullopt;
}

}  // namespace

bool are_neighbors(Cell one, Cell other) {
  return std::abs(std::int64_t{one.row} - other.row) + std::abs(std::int64_t{one.column} - other.column) == 1;
}

std::size_t placed_count(const Position& position) {
  return std::ranges::count_if(position, [](const std::optional<CellPair>& cells) { return cells.has_value(); });
}

std::vector<Cell> cells_in(const Puzzle& puzzle) {
  std::vector<Cell> cells;
  for (const Region& region : puzzle.regions) cells.insert(cells.end(), region.cells.begin(), region.cells.end());
  return cells;
}

std::string default_region_name(std::size_t index) {
  return (index < 26 ? "" : default_region_name(index / 26 - 1)) + static_cast<char>('A' + index % 26);
}

std::string demand_of(const Region& region) { return with_target(rule_info(region.rule).demand, region); }

std::string badge_of(const Region& region) { return with_target(rule_info(region.rule).badge, region); }

std::string breach_of(const Region& region, std::span<const int> values) {
  std::string words = format("region {} must {}, but shows", region.name, demand_of(region));
  for (const int value : values) words += format(" {}", value);
  return words;
}

CellNames::CellNames(const Puzzle& puzzle) : corner_{limits::kCoordinate, limits::kCoordinate} {
  for (const Region& region : puzzle.regions)
    for (const Cell cell : region.cells)
      corner_ = {std::min(corner_.row, cell.row), std::min(corner_.column, cell.column)};
}

std::string CellNames::name(Cell cell) const {
  return format("r{}c{}", std::int64_t{cell.row} - corner_.row + 1, std::int64_t{cell.column} - corner_.column + 1);
}

std::optional<Cell> CellNames::parse(std::string_view text) const {
  const std::optional<int> row = take_ordinal(text, "r");
  const std::optional<int> column = take_ordinal(text, "c");
  if (!row || !column || !text.empty()) return std::nullopt;
  return Cell{corner_.row + *row - 1, corner_.column + *column - 1};
}

}  // namespace pips
