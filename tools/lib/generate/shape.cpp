#include "tools/lib/generate/shape.h"

#include <algorithm>
#include <array>
#include <set>

#include "frontend/puzzle_file.h"
#include "frontend/spelling.h"
#include "frontend/typed_board.h"
#include "ir/limits.h"
#include "ir/support/error.h"
#include "passes/matching.h"

namespace pips {
namespace {

// The chance that a domino stays, by the number of sides on which it meets the shape so far. Favoring few gives the
// thin arms of the NYT's boards.
constexpr std::array kStayPercent{0, 70, 100, 40, 20, 10, 10};

int sides_met(const std::set<Cell>& shape, const CellPair& domino) {
  int sides = 0;
  for (const auto [row, column] : domino)
    for (const Cell next : {Cell{row - 1, column}, {row + 1, column}, {row, column - 1}, {row, column + 1}})
      sides += shape.contains(next) ? 1 : 0;
  return sides;
}

// Drops dominoes into a box. The shape comes out too small if it gets stuck.
std::set<Cell> grow_shape(int dominoes, RandomGenerator& random) {
  const int area = 4 * dominoes + 2;
  int side = 1;
  while (side * side < area) ++side;
  const int width = side - 1 + random.below(3);
  const int height = (area + width - 1) / width;
  const bool mirrored = random.percent(50);

  std::set<Cell> shape;
  for (int tries = 0; tries < 100 * area && std::ssize(shape) < 2 * dominoes; ++tries) {
    const int upright = random.below(2);
    const int row = random.below(height);
    const int column = shape.empty() ? (width - 1) / 2 : random.below(width);
    const CellPair domino{Cell{row, column}, Cell{row + upright, column + 1 - upright}};
    if (domino[1].row == height || domino[1].column == width) continue;
    if (shape.contains(domino[0]) || shape.contains(domino[1])) continue;
    if (!shape.empty() && !random.percent(kStayPercent[sides_met(shape, domino)])) continue;

    std::set<Cell> added(domino.begin(), domino.end());
    if (mirrored)
      for (const Cell cell : domino) added.insert({cell.row, width - 1 - cell.column});
    if (added.size() % 2 == 0 && std::ssize(shape) + std::ssize(added) <= 2 * dominoes) shape.merge(added);
  }
  return shape;
}

std::vector<Cell> moved_to_origin(const std::set<Cell>& shape) {
  const Cell corner{shape.begin()->row, std::ranges::min(shape, {}, &Cell::column).column};
  return list_of<Cell>(shape, [&](Cell cell) { return Cell{cell.row - corner.row, cell.column - corner.column}; });
}

}  // namespace

std::vector<Cell> random_shape(int dominoes, RandomGenerator& random) {
  std::set<Cell> shape;
  while (std::ssize(shape) < 2 * dominoes) shape = grow_shape(dominoes, random);
  return moved_to_origin(shape);
}

std::optional<std::vector<Cell>> parse_rectangle(std::string_view text) {
  const std::string_view height = take_while(text, is_digit);
  const bool has_sign = take_prefix(text, "x") || take_prefix(text, "×");
  if (height.empty() || !has_sign || text.empty() || !std::ranges::all_of(text, is_digit)) return std::nullopt;
  const std::int64_t rows = parse_integer(height, "the number of rows", 1, limits::kCells);
  const std::int64_t columns = parse_integer(text, "the number of columns", 1, limits::kCells / rows);
  std::vector<Cell> cells;
  for (int row = 0; row < rows; ++row)
    for (int column = 0; column < columns; ++column) cells.push_back({row, column});
  return cells;
}

bool is_bare_drawing(std::string_view text) {
  return std::ranges::none_of(text, is_digit) && unless_refused([&] { return read_pips_draft(text); }).puzzles.empty();
}

std::vector<Cell> parse_drawing(std::string_view text) {
  std::string plain = with_plain_signs(text);
  std::ranges::replace(plain, '#', '-');
  std::vector<Line> rows;
  LineReader reader(plain);
  while (const std::optional<Line> line = reader.next())
    if (!rows.empty() || !trim(line->text).empty())
      rows.push_back({line->text.substr(0, line->text.find_last_not_of(" \t") + 1), line->number});
  std::set<Cell> cells;
  if (!rows.empty())
    for (const TypedCell& typed : read_typed_board(rows, false)) cells.insert(typed.cell);
  if (cells.empty()) throw InputError("the drawing has no cell: write one as '#', and a hole as '.'");
  return moved_to_origin(cells);
}

// Only edges that lie in some tiling are chosen, so no choice has to be taken back.
std::vector<CellId> random_tiling(const Board& board, RandomGenerator& random) {
  std::vector<bool> closed(board.edges().size());
  const auto is_open = [&](EdgeId edge) { return !closed[edge]; };
  std::optional<Matching> matching(std::in_place, board, is_open);
  std::vector<CellId> order = list_of<CellId>(board.cell_ids());
  random.shuffle(order);
  std::vector<CellId> partners(order.size());
  for (const CellId cell : order) {
    auto live = list_if<Link>(board.links(cell), [&](const Link& link) {
      return is_open(link.edge) && matching->is_in_some_tiling(link.edge);
    });
    random.shuffle(live);
    partners[cell] = live.back().other;
    live.pop_back();
    for (const Link& link : live) closed[link.edge] = true;
    if (!live.empty()) matching.emplace(board, is_open);
  }
  return partners;
}

}  // namespace pips
