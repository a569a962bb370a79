#include "ir/cover_reader.h"
#include "ir/limits.h"
#include "ir/support/format.h"
#include "ir/support/text.h"

namespace pips {
namespace {

class EcParser {
 public:
  explicit EcParser(std::string_view text) : reader_(text) {}

  ParsedCover parse() {
    reader_.read_lines([this] { read_line(); });
    ParsedCover parsed = reader_.finish();
    const std::size_t options = parsed.module.cover.option_id_count();
    if (promised_options_ && *promised_options_ != options)
      fail_at_line(parsed.item_line,
                   format("this promises {}, and the file has {}", counted(*promised_options_, "option"), options));
    return parsed;
  }

 private:
  std::string_view next_word() { return reader_.words().next_word().text; }

  void read_line() {
    const std::string_view word = next_word();
    if (word.empty() || to_lower(word.front()) == 'c') return;
    const bool has_header = reader_.result().item_line != 0;
    if (!has_header && same_ignoring_case(word, "p") && same_ignoring_case(next_word(), "ec")) return read_header();
    if (!has_header) throw InputError("the first line after any 'c' comments must be 'p ec N', for N items");
    if (!same_ignoring_case(word, "s"))
      throw InputError(format("a line starts with 's' for an option or 'c' for a comment, not {}", in_quotes(word)));
    read_option();
  }

  void read_header() {
    reader_.start_items();
    items_ = parse_integer(next_word(), "the number of items", 0, limits::kItems);
    reader_.add_numbered_items(items_);
    if (const std::string_view word = next_word(); !word.empty())
      promised_options_ = parse_integer(word, "the number of options", 0, limits::kOptions);
  }

  // As in DIMACS, a 0 may end each option. If only some had one, it would more likely be an item.
  void read_option() {
    bool ends_in_zero = false;
    for (std::string_view word = next_word(); !word.empty();) {
      const std::string_view next = next_word();
      ends_in_zero = next.empty() && word == "0";
      if (!ends_in_zero) reader_.add_entry(Entry::weighted(ItemId(parse_integer(word, "an item", 1, items_) - 1)));
      word = next;
    }
    if (options_end_in_zero_.value_or(ends_in_zero) != ends_in_zero)
      throw InputError("only some options end in 0; items are numbered from 1");
    options_end_in_zero_ = ends_in_zero;
    reader_.finish_option();
  }

  CoverReader reader_;
  std::int64_t items_ = 0;
  std::optional<std::size_t> promised_options_;
  std::optional<bool> options_end_in_zero_;
};

}  // namespace

ParsedCover parse_ec(std::string_view text) { return EcParser(text).parse(); }

}  // namespace pips
