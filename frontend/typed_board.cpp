#include "frontend/typed_board.h"

#include <algorithm>

#include "ir/limits.h"
#include "ir/support/error.h"
#include "ir/support/format.h"
#include "ir/validate.h"

namespace pips {
namespace {

std::size_t common_indent(std::span<const Line> rows) {
  std::string_view first = rows.front().text;
  std::string_view indent = take_while(first, is_blank);
  for (const Line& row : rows) indent = indent.substr(0, std::ranges::mismatch(indent, row.text).in1 - indent.begin());
  return indent.size();
}

// Both call `add_cell(column, word)` for each cell of a row.
void read_characters(std::string_view text, const auto& add_cell) {
  for (std::size_t column = 0; column < text.size(); ++column) {
    const char c = text[column];
    if (c == ' ' || c == '.') continue;
    if (c == '\t') throw InputError("a tab in the board has no set width: write holes as dots, or make it 'wide'");
    if (c != '-' && c != '?' && !is_letter(c))
      throw InputError(format("{} does not start with a cell: use letters, '-' for a free cell and '.' for a hole",
                              in_quotes(text.substr(column))));
    add_cell(static_cast<std::int64_t>(column), std::string(1, to_upper(c)));
  }
}

void read_words(std::string_view text, const auto& add_cell) {
  for (std::int64_t column = 0; !text.empty(); ++column) {
    std::string_view word = take_word(text);
    if (take_prefix(word, ".")) {
      if (!word.empty()) column += parse_integer(word, "the number of holes", 1, 2 * limits::kCoordinate) - 1;
    } else if (word == "-" || word == "?" || is_region_name(word)) {
      add_cell(column, word);
    } else {
      throw InputError(format("{} is not a region's name, '-' or '.'", in_quotes(word)));
    }
  }
}

// "A A B" has the right number of cells, but would be read as three islands.
bool is_spaced_out(std::span<const Line> rows, std::size_t indent) {
  for (const Line& row : rows)
    for (std::size_t column = indent + 1; column < row.text.size(); column += 2)
      if (row.text[column] != ' ') return false;
  return std::ranges::any_of(rows, [&](const Line& row) { return row.text.find(' ', indent) != std::string::npos; });
}

}  // namespace

std::vector<TypedCell> read_typed_board(std::span<const Line> rows, bool wide) {
  const std::size_t indent = common_indent(rows);
  std::vector<TypedCell> cells;
  std::int64_t row = 0;
  for (const Line& line : rows) {
    const auto add_cell = [&](std::int64_t column, std::string_view word) {
      if (cells.size() == limits::kCells)
        throw InputError(format("the board is past the limit of {} cells", limits::kCells));
      if (std::max(row, column) > 2 * limits::kCoordinate)
        throw InputError(format("the board is past the limit of {} rows or columns", 2 * limits::kCoordinate + 1));
      cells.push_back(
          {{static_cast<int>(row), static_cast<int>(column)}, std::string(word == "-" ? "" : word), line.number});
    };
    at_line(line.number, [&] {
      std::string_view words = trim(line.text);
      if (!wide) return read_characters(line.text.substr(indent), add_cell);
      if (!take_prefix(words, "~")) return read_words(words, add_cell);
      row += parse_integer(words, "the number of empty rows", 1, 2 * limits::kCoordinate) - 1;
    });
    ++row;
  }
  if (!wide && is_spaced_out(rows, indent))
    fail_at_line(rows.front().number,
                 "every other column is blank: write holes as dots, or put a line 'wide' above a spaced-out board");
  // The very widest boards need the negative coordinates too.
  for (int Cell::*axis : {&Cell::row, &Cell::column})
    if (std::ranges::any_of(cells, [&](const TypedCell& typed) { return typed.cell.*axis > limits::kCoordinate; }))
      for (TypedCell& typed : cells) typed.cell.*axis -= limits::kCoordinate;
  return cells;
}

}  // namespace pips
