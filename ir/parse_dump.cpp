#include "ir/cover_reader.h"
#include "ir/item_names.h"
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
  ParsedCover parse(std::string_view text) {
    LineReader lines(text);
    std::size_t last_line = 0;
    try {
      while (const std::optional<Line> line = lines.next()) {
        last_line = line->number;
        read_line(trim(line->text), line->number);
      }
      if (continued_) throw InputError("the last line ends in '\\', so the file is cut short");
      if (is_ours_ && !ended_) throw InputError("the dump has no '//! end', so it is cut short");
      if (module().board) reader_.skip_to(module().board->option_count());
    } catch (const InputError& error) {
      fail_at_line(last_line, error.what());
    }
    ParsedCover parsed = reader_.finish();
    if (const std::optional<Fault> fault = parsed.module.board ? verify(parsed.module) : std::nullopt)
      fail_at_line(fault->option ? parsed.option_lines[*fault->option] : parsed.item_line, describe(*fault));
    return parsed;
  }

 private:
  Module& module() { return reader_.result().module; }

  void read_line(std::string_view text, std::size_t number) {
    // Outside our own dumps, and before one starts, such a line is somebody's comment.
    if (text.starts_with("//!") && (is_ours_ || trim(text.substr(3)).starts_with("pips-dump ")))
      return read_directive(text.substr(3));
    const std::size_t comment = std::min(text.find("//"), text.size());
    std::string_view rest = trim(text.substr(0, comment));
    if (rest.empty() && (!continued_ || comment < text.size())) return;
    if (ended_) throw InputError("there is more after '//! end'");
    if (reader_.result().item_line == 0) start_items(number);

    continued_ = false;
    while (!rest.empty()) {
      const std::string_view word = take_word(rest);
      if (word == "\\" && rest.empty()) {
        continued_ = true;
      } else if (in_options_) {
        read_entry(word);
      } else {
        read_item(word);
      }
    }
    if (continued_) return;
    if (reader_.has_entries()) finish_option(text.substr(comment), number);
    in_options_ = true;
  }

  void read_directive(std::string_view rest) {
    const std::string_view word = take_word(rest);
    if (word == "end") {
      ended_ = true;
    } else if (reader_.result().item_line != 0) {
      throw InputError(word == "pips-dump" ? "a second dump starts here, but a file holds one"
                                           : "only '//! end' can follow the items");
    } else if (word == "pips-dump") {
      if (parse_integer(trim(rest), "the version", 1, INT32_MAX) > kDumpVersion)
        throw InputError(format("the dump has version {}, and this pips reads up to {}", trim(rest), kDumpVersion));
      is_ours_ = true;
    } else if (word == "dominoes") {
      while (!rest.empty()) {
        const auto [first, second] = parse_number_pair(take_word(rest), '-', "a half", 0, limits::kPips);
        puzzle_.dominoes.push_back({first, second});
      }
    } else if (word == "region") {
      if (puzzle_.regions.size() == limits::kCells) throw InputError("there are more regions than a board can have");
      puzzle_.regions.push_back(parse_region_comment(rest));
    } else {
      throw InputError(format("unknown directive {}", in_quotes(word)));
    }
  }

  void start_items(std::size_t number) {
    reader_.result().item_line = number;
    if (puzzle_ == Puzzle{}) return;
    try {
      validate(puzzle_);
    } catch (const InputError& error) {
      throw InputError(format("in the board above: {}", error.what()));
    }
    module().board.emplace(std::make_shared<const Puzzle>(std::move(puzzle_)));
  }

  // `name`, `name[n]`, `name[low:high]`, or the bar alone.
  void read_item(std::string_view word) {
    if (word == "|") return reader_.start_secondary_items();
    const std::string_view name = word.substr(0, word.find('['));
    if (name.find_first_of("=]") != std::string_view::npos || name == "\\" || (name != word && word.back() != ']'))
      throw InputError(format("{} is not an item: write name or name[low:high]", in_quotes(word)));
    if (name == word) {
      reader_.add_item(name);
    } else {
      const std::string_view bounds = word.substr(name.size() + 1, word.size() - name.size() - 2);
      const std::size_t colon = bounds.find(':');
      reader_.add_item(name, bounds.substr(0, colon),
                       colon == std::string_view::npos ? bounds : bounds.substr(colon + 1));
    }
    if (!module().board) return;
    const std::optional<ItemRole> role = role_named(*module().board, name);
    if (!role) throw InputError(format("item {} stands for nothing on the board", in_quotes(name)));
    module().roles.push_back(*role);
    module().names.items.clear();
  }

  void read_entry(std::string_view word) {
    const std::size_t split = std::ranges::find_if(word, [](char c) { return c == ':' || c == '='; }) - word.begin();
    if (split == word.size()) return reader_.add_weighted(word);
    const std::string_view name = word.substr(0, split);
    const std::string_view amount = word.substr(split + 1);
    if (word[split] == ':') return reader_.add_colored(name, amount);
    reader_.add_weighted(name, static_cast<Weight>(parse_integer(amount, "a weight", 0, limits::kWeight)));
  }

  void finish_option(std::string_view comment, std::size_t line) {
    const std::optional<Board>& board = module().board;
    take_word(comment);
    std::string_view number = take_word(comment);
    if (is_ours_ && take_prefix(number, "#")) {
      const auto most = static_cast<std::int64_t>(board ? board->option_count() : limits::kOptions);
      const std::size_t id = parse_integer(number, "the option's number", 1, most) - 1;
      if (id < module().cover.option_id_count())
        throw InputError(
            format("option #{} follows #{}, but the numbers must rise", id + 1, module().cover.option_id_count()));
      reader_.skip_to(id);
    } else if (board) {
      throw InputError("the option has no '// #NUMBER', which tells its placement");
    }
    reader_.finish_option(line);
  }

  CoverReader reader_;
  Puzzle puzzle_;
  bool is_ours_ = false;  // It has a version, so its structured comments count.
  bool in_options_ = false;
  bool continued_ = false;
  bool ended_ = false;
};

}  // namespace

ParsedCover parse_dump(std::string_view text) { return DumpParser().parse(text); }

}  // namespace pips
