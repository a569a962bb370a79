#include "frontend/typed_board.h"

#include <algorithm>

#include "ir/limits.h"
#include "ir/support/error.h"
#include "ir/support/format.h"
#include "ir/validate.h"

namespace pips {
namespace {

class TypedBoardReader {
 public:
  std::vector<TypedCell> read(std::span<const Line> rows, bool wide) {
    const std::size_t indent = common_indent(rows);
    for (const Line& row : rows) {
      line_ = row.number;
      at_line(line_, [&] { wide ? read_words(row.text) : read_characters(row.text.substr(indent)); });
      ++row_;
    }
    // "A A B" has the right number of cells, but would be read as three islands.
    if (!wide && has_inner_space_ && !has_odd_column_)
      fail_at_line(rows.front().number,
                   "every other column is blank: write holes as dots, or put a line 'wide' above a spaced-out board");
    return std::move(cells_);
  }

 private:
  static std::size_t common_indent(std::span<const Line> rows) {
    std::string_view first = rows.front().text;
    std::string_view indent = take_while(first, is_blank);
    for (const Line& row : rows)
      indent = indent.substr(0, std::ranges::mismatch(indent, row.text).in1 - indent.begin());
    return indent.size();
  }

  void read_characters(std::string_view text) {
    for (std::size_t column = 0; column < text.size(); ++column) {
      const char c = text[column];
      has_inner_space_ |= c == ' ';
      has_odd_column_ |= c != ' ' && column % 2 == 1;
      if (c == ' ' || c == '.') continue;
      if (c == '\t') throw InputError("a tab in the board has no set width: write holes as dots, or make it 'wide'");
      if (c != '-' && c != '?' && !is_letter(c))
        throw InputError(format("{} does not start with a cell: use letters, '-' for a free cell and '.' for a hole",
                                in_quotes(text.substr(column))));
      add_cell(static_cast<std::int64_t>(column), c == '-' ? "" : std::string(1, to_upper(c)));
    }
  }

  void read_words(std::string_view text) {
    text = trim(text);
    if (take_prefix(text, "~")) {
      row_ += parse_integer(text, "the number of empty rows", 1, 2 * limits::kCoordinate) - 1;
      return;
    }
    for (std::int64_t column = 0; !text.empty(); ++column) {
      std::string_view word = take_word(text);
      if (take_prefix(word, ".")) {
        if (!word.empty()) column += parse_integer(word, "the number of holes", 1, 2 * limits::kCoordinate) - 1;
      } else if (word == "-" || word == "?" || is_region_name(word)) {
        add_cell(column, word == "-" ? "" : std::string(word));
      } else {
        throw InputError(format("{} is not a region's name, '-' or '.'", in_quotes(word)));
      }
    }
  }

  void add_cell(std::int64_t column, std::string region) {
    if (cells_.size() == limits::kCells)
      throw InputError(format("the board is past the limit of {} cells", limits::kCells));
    if (std::max(row_, column) > 2 * limits::kCoordinate)
      throw InputError(format("the board is past the limit of {} rows or columns", 2 * limits::kCoordinate + 1));
    cells_.push_back({{static_cast<int>(row_), static_cast<int>(column)}, std::move(region), line_});
  }

  std::vector<TypedCell> cells_;
  std::int64_t row_ = 0;
  std::size_t line_ = 0;
  bool has_inner_space_ = false;
  bool has_odd_column_ = false;
};

}  // namespace

std::vector<TypedCell> read_typed_board(std::span<const Line> rows, bool wide) {
  std::vector<TypedCell> cells = TypedBoardReader().read(rows, wide);
  // The very widest boards need the negative coordinates too.
  for (int Cell::*axis : {&Cell::row, &Cell::column})
    if (std::ranges::any_of(cells, [&](const TypedCell& typed) { return typed.cell.*axis > limits::kCoordinate; }))
      for (TypedCell& typed : cells) typed.cell.*axis -= limits::kCoordinate;
  return cells;
}

}  // namespace pips
