#include "frontend/placement.h"

#include <algorithm>

#include "frontend/spelling.h"
#include "ir/limits.h"
#include "ir/support/error.h"
#include "ir/support/format.h"

namespace pips {
namespace {

bool is_list_separator(char c) { return is_blank(c) || std::string_view(",;[]()").find(c) != std::string_view::npos; }

// Skips separators, and returns whether anything is left.
bool has_more(std::string_view& text) {
  take_while(text, is_list_separator);
  return !text.empty();
}

Domino take_domino(std::string_view& text) {
  std::string_view start = text;
  const std::string_view first = take_while(text, is_digit);
  std::string_view rest = trim(text);
  if (!first.empty() && !rest.empty() && std::string_view("-|:/").find(rest.front()) != std::string_view::npos) {
    text = trim(rest.substr(1));
    const auto half = [](std::string_view digits) {
      return static_cast<int>(parse_integer(digits, "a domino's half", 0, limits::kPips));
    };
    if (const std::string_view second = take_while(text, is_digit); !second.empty()) return {half(first), half(second)};
  } else if (first.size() == 2) {
    return {first[0] - '0', first[1] - '0'};
  }
  throw InputError(format("{} is not a domino: write 65 or 6-5, and 12-3 past nine", in_quotes(take_word(start))));
}

std::optional<Cell> take_cell(const CellNames& names, std::string_view& text) {
  take_while(text, [](char c) { return is_list_separator(c) || c == '-' || c == '@' || c == ':'; });
  const std::string_view start = text;
  for (const std::string_view letter : {"r", "c"})
    if (take_prefix(text, letter)) take_while(text, is_digit);
  return names.parse(start.substr(0, start.size() - text.size()));
}

void need_neighbors_on_board(const Puzzle& puzzle, const CellPair& cells) {
  for (const Cell cell : cells) {
    const auto holds_cell = [&](const Region& region) { return std::ranges::count(region.cells, cell) > 0; };
    if (std::ranges::none_of(puzzle.regions, holds_cell))
      throw InputError(CellNames(puzzle).name(cell) + " is not on the board");
  }
  if (are_neighbors(cells[0], cells[1])) return;
  const CellNames names(puzzle);
  throw InputError(format("{} and {} are not neighbors", names.name(cells[0]), names.name(cells[1])));
}

bool is_same_kind(Domino one, Domino other) { return one == other || one == Domino{other.second, other.first}; }

bool has_kind(const Puzzle& puzzle, Domino domino) {
  return std::ranges::any_of(puzzle.dominoes, [&](Domino held) { return is_same_kind(held, domino); });
}

PlacedDomino take_placement(const CellNames& names, std::string_view& text) {
  const std::string_view start = text;
  const auto malformed = [&] { return InputError(in_quotes(start) + " is not a placement: write 6-5@r2c3-r2c4"); };
  if (!is_digit(text.front())) throw malformed();
  const Domino domino = take_domino(text);
  text = trim(text);
  if (!take_prefix(text, "on")) take_prefix(text, "at");
  const std::optional<Cell> one = take_cell(names, text);
  const std::optional<Cell> other = take_cell(names, text);
  if (!one || !other) throw malformed();
  return {domino, {*one, *other}};
}

}  // namespace

std::vector<Domino> parse_dominoes(std::string_view text) {
  const std::string plain = with_plain_signs(text);
  std::vector<Domino> dominoes;
  for (text = plain; has_more(text);) dominoes.push_back(take_domino(text));
  return dominoes;
}

std::vector<PlacedDomino> parse_placements(const Puzzle& puzzle, std::string_view text) {
  const std::string plain = with_plain_signs(text);
  const CellNames names(puzzle);
  std::vector<PlacedDomino> placements;
  for (text = plain; has_more(text);) {
    const auto [domino, cells] = take_placement(names, text);
    if (!has_kind(puzzle, domino))
      throw InputError(format("the puzzle has no domino {}-{}", domino.first, domino.second));
    need_neighbors_on_board(puzzle, cells);
    placements.push_back({domino, cells});
  }
  return placements;
}

void add_to_tray(Puzzle& draft, std::string_view placements) {
  const std::string plain = with_plain_signs(placements);
  const CellNames names(draft);
  for (placements = plain; has_more(placements);)
    if (const Domino domino = take_placement(names, placements).domino; !has_kind(draft, domino))
      draft.dominoes.push_back(domino);
}

std::string typed_placement(const CellNames& names, const PlacedDomino& placed) {
  return format("{}-{}@{}-{}", placed.domino.first, placed.domino.second, names.name(placed.cells[0]),
                names.name(placed.cells[1]));
}

void place(const Puzzle& puzzle, Position& position, std::size_t index, const CellPair& cells) {
  position.resize(puzzle.dominoes.size());
  need_neighbors_on_board(puzzle, cells);
  for (const std::optional<CellPair>& earlier : position)
    for (const Cell cell : cells)
      if (earlier && std::ranges::count(*earlier, cell) > 0)
        throw InputError("two dominoes lie on " + CellNames(puzzle).name(cell));
  position[index] = cells;
}

void place(const Puzzle& puzzle, Position& position, const PlacedDomino& placed) {
  position.resize(puzzle.dominoes.size());
  for (std::size_t index = 0; index < position.size(); ++index) {
    const Domino domino = puzzle.dominoes[index];
    if (position[index] || !is_same_kind(domino, placed.domino)) continue;
    return place(puzzle, position, index,
                 domino == placed.domino ? placed.cells : CellPair{placed.cells[1], placed.cells[0]});
  }
  throw InputError(format("no {}-{} is left in the tray", placed.domino.first, placed.domino.second));
}

void place_all(const Puzzle& puzzle, Position& position, const Line& line) {
  at_line(line.number, [&] {
    for (const PlacedDomino& placed : parse_placements(puzzle, line.text)) place(puzzle, position, placed);
  });
}

Position checked_position(const Puzzle& puzzle, const Position& placed) {
  Position checked(puzzle.dominoes.size());
  if (placed.size() > checked.size())
    throw InputError(format("the position has {} entries for {} dominoes", placed.size(), checked.size()));
  for (std::size_t index = 0; index < placed.size(); ++index)
    if (placed[index]) place(puzzle, checked, index, *placed[index]);
  return checked;
}

}  // namespace pips
