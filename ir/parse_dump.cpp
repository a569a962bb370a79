#include "ir/cover_reader.h"
#include "ir/limits.h"
#include "ir/support/error.h"
#include "ir/support/format.h"
#include "ir/support/nearest_name.h"
#include "ir/support/text.h"
#include "ir/validate.h"
#include "ir/verifier.h"

namespace pips {
namespace {

// Two numbers with a sign between them, as in 6-5 and 2,3.
std::array<int, 2> parse_number_pair(std::string_view word, char sign, std::string_view what, int low, int high) {
  const std::size_t split = word.find(sign);
  if (split == std::string_view::npos)
    throw InputError(format("{} is not two numbers joined by '{}'", in_quotes(word), sign));
  return {static_cast<int>(parse_integer(word.substr(0, split), what, low, high)),
          static_cast<int>(parse_integer(word.substr(split + 1), what, low, high))};
}

Region parse_region_comment(std::string_view rest) {
  Region region;
  if (const std::string_view name = take_word(rest); name != "-") region.name = name;
  const RuleInfo& rule = find_named(all_rules(), printable(take_word(rest).substr(0, 60)), "rule");
  region.rule = rule.rule;
  if (rule.has_target) region.target = parse_integer(take_word(rest), "the target", -limits::kTarget, limits::kTarget);
  while (!rest.empty()) {
    const auto [row, column] =
        parse_number_pair(take_word(rest), ',', "a coordinate", -limits::kCoordinate, limits::kCoordinate);
    region.cells.push_back({row, column});
  }
  return region;
}

class DumpParser {
 public:
  explicit DumpParser(std::string_view text) : reader_(text) {}

  ParsedCover parse() {
    reader_.read_lines([this] { read_line(); });
    if (continued_) fail_at_line(words().line(), "the last line ends in '\\', so the file is cut short");
    if (is_ours_ && !ended_) fail_at_line(words().line(), "the dump has no '//! end', so it is cut short");
    if (module().board) reader_.skip_to(module().board->option_count());
    ParsedCover parsed = reader_.finish();
    if (const std::optional<Fault> fault = parsed.module.board ? verify(parsed.module) : std::nullopt)
      fail_at_line(fault->option ? parsed.option_lines[*fault->option] : parsed.item_line, describe(*fault));
    return parsed;
  }

 private:
  Module& module() { return reader_.result().module; }
  WordScanner& words() { return reader_.words(); }

  void read_line() {
    const std::string_view start = words().peek();
    if (start.starts_with("//")) return read_comment_line(words().rest_of_line(start.data()).substr(2));
    if (start.empty() && !continued_) return;
    if (ended_) throw InputError("there is more after '//! end'");
    if (reader_.result().item_line == 0) start_items(start);

    continued_ = false;
    while (true) {
      const std::string_view word = in_options_ && !continued_ ? reader_.add_known_entries() : words().next_word().text;
      if (word.empty()) break;
      read_word(word);
    }
    if (continued_) return;
    if (reader_.has_entries()) finish_option();
    comment_ = {};
    in_options_ = true;
  }

  void read_word(std::string_view word) {
    if (const std::size_t slashes = word.find("//"); slashes != std::string_view::npos) {
      comment_ = trim(words().rest_of_line(word.data() + slashes + 2));
      word = word.substr(0, slashes);
      if (word.empty()) return;
    }
    if (continued_) throw InputError("'\\' continues a line only at its end");
    if (word == "\\") {
      continued_ = true;
    } else if (in_options_) {
      read_entry(word);
    } else {
      read_items(word);
    }
  }

  // Outside our own dumps, and before one starts, a directive is somebody's comment.
  void read_comment_line(std::string_view text) {
    if (take_prefix(text, "!") && (is_ours_ || trim(text).starts_with("pips-dump "))) read_directive(trim(text));
  }

  void read_directive(std::string_view rest) {
    const std::string_view word = take_word(rest);
    if (word == "end") {
      ended_ = true;
    } else if (reader_.result().item_line != 0) {
      throw InputError(word == "pips-dump" ? "a second dump starts here, but a file holds one"
                                           : "only '//! end' can follow the items");
    } else if (word == "pips-dump") {
      const std::int64_t version = parse_integer(trim(rest), "the version", 1, INT32_MAX);
      if (version > kDumpVersion)
        throw InputError(format("the dump has version {}, and this pips reads up to {}", trim(rest), kDumpVersion));
      if (version >= 2) reader_.expect_escapes();
      is_ours_ = true;
    } else if (word == "dominoes") {
      while (!rest.empty()) {
        const auto [first, second] = parse_number_pair(take_word(rest), '-', "a half", 0, limits::kPips);
        puzzle_.dominoes.push_back({first, second});
      }
    } else if (word == "region") {
      if (puzzle_.regions.size() == limits::kCells) throw InputError("there are more regions than a board can have");
      puzzle_.regions.push_back(parse_region_comment(rest));
    } else if (word == "placed" && !puzzle_.dominoes.empty()) {
      reader_.result().placed_lines.push_back({rest, words().line()});
    } else {
      throw InputError(word == "placed" ? "'//! placed' must follow the board"
                                        : format("unknown directive {}", in_quotes(word)));
    }
  }

  void start_items(std::string_view start) {
    reader_.start_items();
    starts_with_bar_ = !is_ours_ && start.starts_with('|');
    if (puzzle_ == Puzzle{}) return;
    at_place([] { return "in the board above"; }, [&] { validate(puzzle_); });
    module().board.emplace(std::make_shared<const Puzzle>(std::move(puzzle_)));
  }

  // The bar before the secondary items needs no blanks beside it.
  void read_items(std::string_view word) {
    const std::size_t bar = word.find('|');
    if (bar == std::string_view::npos) return read_item(word);
    if (bar > 0 && bar + 1 < word.size() && is_digit(word.front()))
      throw InputError(format("{} is not an item: write name or name[low:high]", in_quotes(word)));
    if (bar > 0) read_item(word.substr(0, bar));
    reader_.start_secondary_items();
    if (bar + 1 < word.size()) read_item(word.substr(bar + 1));
  }

  // `name`, `name[n]`, `name[low:high]` or `name[low:]`.
  void read_item(std::string_view word) {
    const std::string_view name = word.substr(0, word.find('['));
    if (name.find(']') != std::string_view::npos || name == "\\" || (name != word && word.back() != ']'))
      throw InputError(format("{} is not an item: write name or name[low:high]", in_quotes(word)));
    if (name == word) return reader_.add_item(name);
    reader_.add_item(name, word.substr(name.size() + 1, word.size() - name.size() - 2));
  }

  // aaw/cover has no weights, so its names may hold '='.
  void read_entry(std::string_view word) {
    if (const std::size_t colon = word.find(':'); colon != std::string_view::npos)
      return reader_.add_colored(word, colon);
    const std::size_t sign = word.rfind('=');
    if (sign == std::string_view::npos || reader_.find_item(word)) return reader_.add_named(word);
    reader_.add_weighted(word, sign);
  }

  void finish_option() {
    // The other dialect's comment would pass for secondary items, and the empty set for the one solution.
    if (starts_with_bar_)
      throw InputError(format("line {} lists no primary item; a comment starts with '//' in this format, not with '|'",
                              reader_.result().item_line));
    const std::optional<Board>& board = module().board;
    if (is_ours_ && take_prefix(comment_, "#")) {
      const std::string_view number = take_word(comment_);
      const auto most = static_cast<std::int64_t>(board ? board->option_count() : limits::kOptions);
      const std::size_t id = parse_integer(number, "the option's number", 1, most) - 1;
      if (id < module().cover.option_id_count())
        throw InputError(
            format("option #{} follows #{}, but the numbers must rise", id + 1, module().cover.option_id_count()));
      reader_.skip_to(id);
    } else if (board) {
      throw InputError("the option has no '// #NUMBER', which tells its placement");
    }
    reader_.finish_option(trim(comment_));
  }

  CoverReader reader_;
  Puzzle puzzle_;
  std::string_view comment_;  // The last one on the lines of the option being read.
  bool is_ours_ = false;      // It has a version, so its structured comments count.
  bool starts_with_bar_ = false;
  bool in_options_ = false;
  bool continued_ = false;
  bool ended_ = false;
};

}  // namespace

ParsedCover parse_dump(std::string_view text) { return DumpParser(text).parse(); }

}  // namespace pips
