#include <algorithm>
#include <bitset>
#include <map>

#include "frontend/placement.h"
#include "frontend/puzzle_file.h"
#include "frontend/spelling.h"
#include "frontend/typed_board.h"
#include "ir/limits.h"
#include "ir/support/error.h"
#include "ir/support/format.h"
#include "ir/validate.h"

namespace pips {
namespace {

constexpr std::string_view kHeadings[]{
    "board:", "grid:", "rules:", "regions:", "constraints:", "dominoes:", "dominos:", "placed:"};

// With no comments, headings or trailing blanks. A line that held only those is gone; a blank one stays.
std::vector<Line> content_lines(std::string_view text) {
  std::vector<Line> lines;
  LineReader reader(text);
  while (std::optional<Line> line = reader.next()) {
    const bool was_blank = trim(line->text).empty();
    std::string_view content = line->text.substr(0, std::min(line->text.find('#'), line->text.find("//")));
    for (const std::string_view heading : kHeadings) {
      // A wide board may have a region of that name, whose rule then follows.
      std::string_view rest = trim(content);
      if (take_prefix(rest, heading) && (heading.starts_with("domino") || !parse_rule(rest))) content = rest;
    }
    while (!content.empty() && is_blank(content.back())) content.remove_suffix(1);
    const bool follows_content = !lines.empty() && !lines.back().text.empty();
    if (!content.empty() || (was_blank && follows_content)) lines.push_back({content, line->number});
  }
  return lines;
}

// `A <5`, `A: <5` or `A<5`; in a board of letters, `A12` too.
std::optional<Region> parse_named_rule(std::string_view text, bool wide) {
  if (std::string_view rest = text; !wide && take_prefix(rest, "region ")) text = trim(rest);
  const std::string_view name =
      take_while(text, wide ? +[](char c) { return is_letter(c) || is_digit(c) || c == '_'; } : is_letter);
  if (!is_region_name(name) || (!wide && name.size() > 1)) return std::nullopt;
  text = trim(text);
  take_prefix(text, ":");
  std::optional<Region> region = parse_rule(text);
  if (region) region->name = wide ? std::string(name) : std::string(1, to_upper(name[0]));
  return region;
}

// A line's rules, with commas, semicolons or only blanks between. Each takes as many words as still make a rule, and
// `rest` is left at the first text that is none.
std::vector<Region> take_rules(std::string_view& rest, bool wide) {
  constexpr int kMostWords = 10;
  std::vector<Region> rules;
  while (true) {
    take_while(rest, [](char c) { return is_blank(c) || c == ',' || c == ';'; });
    std::string_view unread = rest;
    std::optional<Region> longest;
    std::size_t length = 0;
    for (int words = 0; words < kMostWords; ++words) {
      take_while(unread, is_blank);
      if (take_while(unread, [](char c) { return !is_blank(c) && c != ',' && c != ';'; }).empty()) break;
      if (std::optional<Region> rule = parse_named_rule(rest.substr(0, rest.size() - unread.size()), wide)) {
        longest = std::move(rule);
        length = rest.size() - unread.size();
      }
    }
    if (!longest) return rules;
    rules.push_back(std::move(*longest));
    rest.remove_prefix(length);
  }
}

// Nothing unless the whole line is rules for a board of letters.
std::vector<Region> rules_on(std::string_view line) {
  std::vector<Region> rules = take_rules(line, false);
  return line.empty() ? rules : std::vector<Region>();
}

// `A?` could be either, and a board comes first.
bool is_rules_not_row(std::string_view line) {
  line = trim(line);
  return !rules_on(line).empty() && !(line.size() == 2 && line[1] == '?');
}

bool starts_with_domino(std::string_view text) {
  text = trim(text);
  return !text.empty() && (is_digit(text.front()) || text.front() == '[' || text.front() == '(');
}

bool ends_with_huge_number(std::string_view text) {
  const std::string_view digits = text.substr(text.find_last_not_of("0123456789") + 1);
  return !digits.empty() && parse_integer(digits).value_or(INT64_MAX) > limits::kTarget;
}

bool names_a_cell(std::string_view text) { return text.find_first_of("@rR") != std::string_view::npos; }

// How many lines at the top are words, not rows: those with a capitalized word, or with three characters that are
// neither a board's nor have a rule. A row taken for a title leaves the board short of cells, which is reported.
std::size_t title_length(std::span<const Line> lines) {
  std::bitset<256> known;
  for (const Line& line : lines)
    for (const Region& rule : rules_on(line.text)) known.set(to_lower(rule.name[0])).set(rule.name[0]);
  if (known.none())  // The rules may have been forgotten.
    for (char letter = 'A'; letter <= 'Z'; ++letter) known.set(letter);
  known.set('.').set('-').set('?').set(' ').set('\t');

  const auto is_title = [&](const Line& line) {
    std::bitset<256> strange;
    for (const unsigned char c : line.text) strange[c] = !known[c];
    const std::string_view text = trim(line.text);
    const bool capitalized = text.size() > 2 && is_upper(text[0]) && is_lower(text[1]) && is_lower(text[2]);
    const bool underline = text.size() > 2 && text.find_first_not_of("=*_~") == std::string_view::npos;
    return text.empty() || strange.count() >= 3 || (capitalized && strange.any()) || underline;
  };
  return std::ranges::find_if_not(lines, is_title) - lines.begin();
}

class PipsReader {
 public:
  explicit PipsReader(Validator check) : check_(check) {}

  PuzzleFile read(std::string_view text) {
    const std::string plain = with_plain_signs(text);
    const std::vector<Line> lines = content_lines(plain);
    if (lines.empty()) throw InputError("the file is empty apart from comments");
    std::span<const Line> rest = skip_title(lines);

    const auto ends_board = [&](const Line& line) {
      return line.text.empty() || starts_with_domino(line.text) || (!wide_ && is_rules_not_row(line.text));
    };
    const std::size_t rows = std::ranges::find_if(rest, ends_board) - rest.begin();
    if (rows == 0) fail_at_line(rest.empty() ? lines.front().number : rest.front().number, "the board must come first");
    const std::vector<TypedCell> cells = read_typed_board(rest.first(rows), wide_);
    for (const Line& line : rest.subspan(rows)) at_line(line.number, [&] { read_body_line(line); });

    assign_cells(cells);
    if (check_ != validate)
      for (const Line& line : placement_lines_) at_line(line.number, [&] { add_to_tray(stored_.puzzle, line.text); });
    const auto lines_of_board = [&] {
      return rows == 1 ? format("line {}", rest[0].number)
                       : format("lines {}-{}", rest[0].number, rest[rows - 1].number);
    };
    at_place(lines_of_board, [&] { check_(stored_.puzzle); });
    stored_.placed.resize(stored_.puzzle.dominoes.size());
    for (const Line& line : placement_lines_) place_all(stored_.puzzle, stored_.placed, line);
    return {{std::move(stored_)}, {}};
  }

 private:
  struct RuleLine {
    std::size_t region;
    std::size_t line;
  };

  std::span<const Line> skip_title(std::span<const Line> lines) {
    const auto is_wide = [](const Line& line) { return same_ignoring_case(trim(line.text), "wide"); };
    const auto keyword = std::ranges::find_if(lines, is_wide);
    wide_ = keyword != lines.end();
    lines = lines.subspan(wide_ ? keyword - lines.begin() + 1 : title_length(lines));
    return !lines.empty() && lines.front().text.empty() ? lines.subspan(1) : lines;
  }

  void read_body_line(const Line& line) {
    if (line.text.empty()) return;
    if (!starts_with_domino(line.text)) {
      read_rules(line);
    } else if (names_a_cell(line.text)) {
      placement_lines_.push_back(line);
    } else {
      for (const Domino domino : parse_dominoes(line.text)) stored_.puzzle.dominoes.push_back(domino);
    }
  }

  void read_rules(const Line& line) {
    std::string_view rest = line.text;
    std::vector<Region> regions = take_rules(rest, wide_);
    if (!rest.empty()) {
      // The fault may lie in the words before, as in "A = twelve", so the quote starts at the last comma.
      const std::size_t start = line.text.find_last_of(",;", line.text.size() - rest.size()) + 1;
      refuse_rule(trim(line.text.substr(start, line.text.find_first_of(",;", start) - start)));
    }
    for (Region& region : regions) {
      const auto [earlier, is_new] = rules_.try_emplace(to_lower(region.name), RuleLine{rules_.size(), line.number});
      if (!is_new)
        throw InputError(format("region {} has a rule already, on line {}", region.name, earlier->second.line));
      stored_.puzzle.regions.push_back(std::move(region));
    }
  }

  [[noreturn]] void refuse_rule(std::string_view text) const {
    if (ends_with_huge_number(text)) throw InputError(format("the target is past the limit of {}", limits::kTarget));
    throw InputError(
        format("{} is not a rule such as 'A 12', 'A <5', 'A >3', 'A =', 'A <>', 'A product 12' or 'A odd'{}",
               in_quotes(text), rules_.empty() ? "; an empty row of the board is a dot" : ""));
  }

  void assign_cells(const std::vector<TypedCell>& cells) {
    std::vector<Region>& regions = stored_.puzzle.regions;
    Region open{.rule = Rule::open};
    for (const TypedCell& typed : cells) {
      if (typed.region == "?") {
        open.cells.push_back(typed.cell);
        continue;
      }
      if (typed.region.empty()) {
        regions.push_back({.cells = {typed.cell}});
        continue;
      }
      const auto rule = rules_.find(to_lower(typed.region));
      if (rule == rules_.end())
        fail_at_line(typed.line, format("region {} has no rule; a free cell is written '-'{}", typed.region,
                                        check_ == validate ? "" : format(", and an open rule '{} ?'", typed.region)));
      regions[rule->second.region].cells.push_back(typed.cell);
    }
    for (const auto& [name, rule] : rules_) {
      Region& region = regions[rule.region];
      if (region.cells.empty()) fail_at_line(rule.line, format("there is no region {} on the board", region.name));
      if (region.is_free()) region.name.clear();
    }
    if (!open.cells.empty()) regions.push_back(std::move(open));
  }

  Validator check_;
  bool wide_ = false;
  StoredPuzzle stored_;
  std::map<std::string, RuleLine> rules_;  // By name, in lower case.
  std::vector<Line> placement_lines_;
};

}  // namespace

PuzzleFile read_pips(std::string_view text) { return PipsReader(validate).read(text); }

PuzzleFile read_pips_draft(std::string_view text) { return PipsReader(validate_draft).read(text); }

}  // namespace pips
