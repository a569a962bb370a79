// Sudokus as people store them: one to a line among other fields, or as nine rows with or without rules. Whatever
// might be a puzzle and cannot be read as one is an error, so that no puzzle is ever skipped.
#include <algorithm>
#include <array>
#include <utility>

#include "frontend/spelling.h"
#include "frontend/sudoku.h"
#include "ir/support/error.h"
#include "ir/support/format.h"
#include "ir/support/text.h"

namespace pips {
namespace {

constexpr std::size_t kSide = 9;
constexpr std::size_t kGridSize = kSide * kSide;
constexpr char kEmptyField = ' ';

constexpr bool is_clue(char c) { return c >= '1' && c <= '9'; }

// A CSV file may hold millions of Sudokus, so each character is looked up at once.
constexpr std::array<bool, 256> table_of(std::string_view characters) {
  std::array<bool, 256> table{};
  for (const unsigned char c : characters) table[c] = true;
  return table;
}
constexpr auto kCells = table_of("0123456789._-*?xX");
constexpr auto kFieldEnds = table_of(" \t\v\f,;:|/=#!+\"'`()[]{}<>&");
constexpr bool is_cell(char c) { return kCells[static_cast<unsigned char>(c)]; }
constexpr bool is_field_end(char c) { return kFieldEnds[static_cast<unsigned char>(c)]; }

std::size_t count_in(std::string_view text, bool (*wanted)(char)) { return std::ranges::count_if(text, wanted); }
bool is_all_cells(std::string_view field) { return std::ranges::all_of(field, is_cell); }

// Box-drawing characters become bars, so that the walls of a drawn grid separate cells and its rules hold none.
std::string in_ascii_signs(std::string_view text) {
  if (std::ranges::none_of(text, [](char c) { return (c & 0x80) != 0; })) return std::string(text);
  std::string plain = with_plain_signs(text);
  for (std::size_t at = 0; (at = plain.find('\xe2', at)) < plain.size() && at + 2 < plain.size(); ++at)
    if (plain[at + 1] == '\x94' || plain[at + 1] == '\x95') plain.replace(at, 3, "|||");
  return plain;
}

std::vector<std::string_view> fields_of(std::string_view text) {
  std::vector<std::string_view> fields;
  for (const auto* end = text.begin(); end != text.end();) {
    const auto* start = std::find_if_not(end, text.end(), is_field_end);
    end = std::find_if(start, text.end(), is_field_end);
    if (start != end) fields.emplace_back(start, end);
  }
  return fields;
}

// A spreadsheet's cells, of which the blank ones are empty. Nothing unless there are `count` of them.
std::optional<std::string> cells_in_columns(std::string_view text, std::size_t count) {
  for (const char separator : {',', ';', '\t', '|'}) {
    if (std::ranges::count(text, separator) != static_cast<std::ptrdiff_t>(separator == '|' ? count + 1 : count - 1))
      continue;
    std::string cells;
    for (const std::string_view column : split(text, separator)) {
      const std::vector<std::string_view> fields = fields_of(column);
      if (fields.size() > 1 || (fields.size() == 1 && (fields[0].size() > 1 || !is_cell(fields[0][0])))) return {};
      cells += fields.empty() ? kEmptyField : fields[0][0];
    }
    if (separator != '|') return cells;
    if (cells.front() == kEmptyField && cells.back() == kEmptyField) return cells.substr(1, count);
  }
  return std::nullopt;
}

// Each field of 81 cells, and each run of equally long fields that make 81. Only equal ones are joined, or a puzzle
// that is cut short could be completed by its id or its rating.
std::vector<std::string> grids_on_line(std::string_view text) {
  if (text.size() < kGridSize) return {};
  std::vector<std::string> grids;
  const std::vector<std::string_view> fields = fields_of(text);
  for (std::size_t next = 0; next < fields.size();) {
    const std::size_t size = fields[next].size();
    std::string run;
    for (; next < fields.size() && fields[next].size() == size && is_all_cells(fields[next]); ++next)
      run += fields[next];
    if (run.empty()) ++next;
    if (kGridSize % size != 0 || run.size() % kGridSize != 0) continue;
    for (std::size_t at = 0; at < run.size(); at += kGridSize) grids.push_back(run.substr(at, kGridSize));
  }
  if (const auto cells = grids.empty() ? cells_in_columns(text, kGridSize) : std::nullopt) grids.push_back(*cells);
  // With no clue it is more likely a rule under a title, unless it is in the usual blanks.
  std::erase_if(grids, [](const std::string& grid) {
    return std::ranges::none_of(grid, is_digit) && grid.find_first_not_of('.') != std::string::npos;
  });
  return grids;
}

std::string with_dots(std::string grid) {
  for (char& c : grid) c = is_clue(c) ? c : '.';
  return grid;
}

bool completes(std::string_view solution, std::string_view puzzle) {
  return std::ranges::equal(solution, puzzle,
                            [](char full, char clue) { return is_clue(full) && (!is_clue(clue) || clue == full); });
}

// Where a comment starts, or the end.
std::size_t comment_start(std::string_view text) { return std::min({text.find('#'), text.find("//"), text.size()}); }

class SudokuReader {
 public:
  SudokuFile read(std::string_view text) {
    LineReader lines(text);
    while (const std::optional<Line> line = lines.next()) read_line(*line);
    finish_rows();
    if (number_title_) refuse_row(*number_title_);
    if (file_.grids.empty() && first_title_)
      fail_at_line(first_title_->number, format("{} is no Sudoku, and none follows", in_quotes(first_title_->text)));
    if (file_.grids.empty()) throw InputError("the file is empty apart from comments");
    return std::move(file_);
  }

 private:
  struct Row {
    std::string cells;
    Line line;
    bool after_gap;  // A blank line or a rule comes before it.
  };

  void read_line(const Line& line) {
    if (line.text.size() == kGridSize && !in_saved_state_ &&
        std::ranges::all_of(line.text, [](char c) { return is_digit(c) || c == '.'; }))
      return add_grid(std::string(line.text));

    const std::string plain = in_ascii_signs(line.text);
    const std::string_view content = std::string_view(plain).substr(0, comment_start(plain));
    if (is_saved_state(trim(content), line)) return;
    const std::vector<std::string> grids = grids_on_line(plain);
    const std::string_view start = trim(plain);
    // A '#' before a digit starts an id, as in #12.
    const bool is_comment = trim(content).empty() && !start.empty() && !(start.size() > 1 && is_digit(start[1]));
    if (is_comment) {
      if (!grids.empty()) note(line, "the Sudoku in this comment is not read", noted_comment_);
    } else if (!grids.empty()) {
      read_grids(grids, line);
    } else if (!read_row(content, line)) {
      read_title(trim(content).empty() ? plain : content, line);
    }
  }

  // SadMan's .sdk keeps a game in progress in sections after [Puzzle].
  bool is_saved_state(std::string_view content, const Line& line) {
    if (!content.starts_with('[') || !content.ends_with(']') || !is_letter(content[1])) return in_saved_state_;
    constexpr std::array<std::string_view, 5> kSections{"[state]", "[solution]", "[pencilmarks]", "[colours]",
                                                        "[pencilmarkcolours]"};
    finish_rows();
    in_saved_state_ = !file_.grids.empty() && std::ranges::count(kSections, to_lower(content)) > 0;
    if (in_saved_state_) note(line, format("the section {} is not read", content), noted_section_);
    return in_saved_state_;
  }

  // The puzzle is the first, unless that is the solution of the second.
  void read_grids(const std::vector<std::string>& grids, const Line& line) {
    const std::string& puzzle = grids[grids.size() > 1 && completes(grids[0], grids[1]) ? 1 : 0];
    if (std::ranges::count_if(grids, [](const auto& grid) { return count_in(grid, is_clue) < kGridSize; }) > 1)
      note(line, "only the first Sudoku of a line is read", noted_second_);
    add_grid(puzzle);
  }

  void add_grid(std::string grid) {
    finish_rows();
    file_.grids.push_back(with_dots(std::move(grid)));
    number_title_.reset();
    misshapen_rows_ = 0;
  }

  // Returns whether the line is a row, a rule or blank.
  bool read_row(std::string_view content, const Line& line) {
    std::string cells = cells_in_columns(content, kSide).value_or("");
    if (cells.empty())
      for (const std::string_view field : fields_of(content)) cells += field;
    const bool has_digit = std::ranges::any_of(cells, is_digit);
    const bool is_rule = !has_digit && content.find_first_of("+=") != std::string_view::npos;
    if (cells.size() == kSide && !is_rule &&
        std::ranges::all_of(cells, [](char c) { return is_cell(c) || c == kEmptyField; })) {
      rows_.push_back({std::move(cells), line, std::exchange(after_gap_, false)});
      number_title_.reset();
      misshapen_rows_ = 0;
      return true;
    }
    const bool is_gap = !has_digit && std::ranges::none_of(cells, is_letter) && count_in(line.text, is_digit) == 0 &&
                        (cells.empty() || cells.find_first_not_of('.') != std::string::npos);
    after_gap_ |= is_gap;
    return is_gap;
  }

  void read_title(std::string_view content, const Line& line) {
    const std::vector<std::string_view> fields = fields_of(content);
    const std::size_t cells = count_in(content, is_cell);
    const std::size_t digits = count_in(content, is_digit);
    const bool has_long_field = std::ranges::any_of(fields, [](auto field) { return field.size() >= 60; });
    if ((cells >= 45 && digits >= 12) || (has_long_field && digits > 0)) refuse_long_line(fields, line);

    drop_rules();
    if (rows_.size() % kSide != 0) refuse_row(line);
    finish_rows();
    // A number may stand over a grid, but two in a row, or one at the end, are what is left of a grid.
    if (std::ranges::all_of(fields, is_all_cells) && !trim(content).starts_with('#')) {
      constexpr std::size_t kLongestDate = 10;
      if (number_title_ || cells > kLongestDate) refuse_row(number_title_.value_or(line));
      number_title_ = line;
    }
    // Nine lines that each look like a row are a grid in a notation that is not known here.
    const bool like_row = cells >= kSide || count_in(content, [](char c) { return !is_field_end(c); }) == kSide;
    misshapen_rows_ = like_row ? misshapen_rows_ + 1 : 0;
    if (misshapen_rows_ == kSide) refuse_row(line);
    if (!first_title_) first_title_ = line;
  }

  // Nine dashes are a row where the other rows write blanks that way, and otherwise a rule.
  void drop_rules() {
    std::string blanks = ".";
    for (const Row& row : rows_)
      if (std::ranges::any_of(row.cells, is_digit))
        for (const char c : row.cells)
          if (blanks.find(c) == std::string::npos) blanks += c;
    std::vector<Row> kept;
    bool after_rule = false;
    for (Row& row : rows_) {
      row.after_gap |= after_rule;
      after_rule = row.cells.find_first_not_of(blanks) != std::string::npos;
      if (!after_rule) kept.push_back(std::move(row));
    }
    rows_ = std::move(kept);
  }

  void finish_rows() {
    if (rows_.empty()) return;
    drop_rules();
    for (std::span<const Row> rest = rows_; !rest.empty(); rest = rest.subspan(kSide)) {
      const std::size_t size = rows_of_first_grid(rest);
      if (size != kSide)
        fail_at_line(rest.front().line.number, format("the grid that starts with {} has {}, and a Sudoku has 9",
                                                      in_quotes(rest.front().line.text), counted(size, "row")));
      std::string grid;
      for (const Row& row : rest.first(kSide)) grid += row.cells;
      file_.grids.push_back(with_dots(std::move(grid)));
    }
    rows_.clear();
  }

  // A gap inside a band ends a grid, unless all of its rows have gaps between them.
  static std::size_t rows_of_first_grid(std::span<const Row> rows) {
    rows = rows.first(std::min(rows.size(), kSide));
    if (std::ranges::all_of(rows.subspan(1), &Row::after_gap)) return rows.size();
    for (std::size_t index = 1; index < rows.size(); ++index)
      if (rows[index].after_gap && index % 3 != 0) return index;
    return rows.size();
  }

  static std::string stray_character_in(std::string_view field) {
    const auto* stray = std::ranges::find_if_not(field, is_cell);
    if (stray == field.end()) return "";
    const auto* end = std::find_if(stray + 1, field.end(), [](char c) { return (c & 0xc0) != 0x80; });
    return format("{} is neither a digit nor a blank such as '.' or '0'", in_quotes({stray, end}));
  }

  [[noreturn]] static void refuse_row(const Line& line) {
    const std::string plain = in_ascii_signs(line.text);
    std::string cells;
    for (const std::string_view field : fields_of(std::string_view(plain).substr(0, comment_start(plain))))
      cells += field;
    const std::string stray = stray_character_in(cells);
    fail_at_line(line.number, stray.empty() ? format("{} has {}, where a Sudoku has 81 and a row 9",
                                                     in_quotes(line.text), counted(cells.size(), "cell"))
                                            : format("{} is no row of a Sudoku: {}", in_quotes(line.text), stray));
  }

  [[noreturn]] static void refuse_long_line(const std::vector<std::string_view>& fields, const Line& line) {
    const std::string_view longest = std::ranges::max(fields, {}, &std::string_view::size);
    std::string cause = stray_character_in(longest);
    if (longest.size() < 45) cause = "its fields do not make 81 cells, in groups of one size";
    if (cause.empty()) cause = format("it has {} cells, not 81", longest.size());
    fail_at_line(line.number, format("{} is no Sudoku: {}", in_quotes(line.text), cause));
  }

  // Once for each kind.
  void note(const Line& line, const std::string& text, bool& noted) {
    if (!std::exchange(noted, true)) file_.notes.push_back(format("line {}: {}", line.number, text));
  }

  SudokuFile file_;
  std::vector<Row> rows_;  // Since the last title or one-line grid.
  bool after_gap_ = false;
  bool in_saved_state_ = false;
  std::optional<Line> first_title_;
  std::optional<Line> number_title_;  // One with no letters, that no grid has followed yet.
  std::size_t misshapen_rows_ = 0;
  bool noted_comment_ = false;
  bool noted_section_ = false;
  bool noted_second_ = false;
};

}  // namespace

SudokuFile read_sudokus(std::string_view text) { return SudokuReader().read(text); }

}  // namespace pips
