#include "ir/cover_reader.h"
#include "ir/support/format.h"
#include "ir/support/text.h"

namespace pips {
namespace {

// `name`, `n|name` or `low:high|name`. Any other bar starts the secondary items, with or without blanks beside it.
void read_dlx_item(CoverReader& reader, std::string_view word) {
  const std::size_t bar = word.find('|');
  if (bar == std::string_view::npos) return reader.add_item(word);
  const std::string_view before = word.substr(0, bar);
  const std::string_view after = word.substr(bar + 1);
  if (!before.empty() && (is_digit(before[0]) || before[0] == ':' || before[0] == '-'))
    return reader.add_item(after, before);
  if (!before.empty()) reader.add_item(before);
  reader.start_secondary_items();
  if (!after.empty()) reader.add_item(after);
}

// `name`, `name:color`, DLX5's `|cost`, and at the end any comment after a bar of its own.
void read_dlx_option(CoverReader& reader) {
  std::string_view label;
  for (std::string_view word; !(word = reader.add_known_entries()).empty();) {
    if (word == "|") {
      label = trim(reader.words().rest_of_line(word.data() + 1));
      if (parse_integer(label)) throw InputError(format("a cost is written |{}, with no space", label));
    } else if (word.front() == '|') {
      reader.add_cost(word.substr(1));
    } else if (const std::size_t colon = word.find(':'); colon != std::string_view::npos) {
      reader.add_colored(word, colon);
    } else {
      reader.add_named(word);
    }
  }
  reader.finish_option(label);
}

// The other dialect's comment would pass for items that nothing covers, and so for a cover with no solution.
void refuse_slash_comment(const ParsedCover& parsed) {
  const std::vector<std::string>& names = parsed.module.names.items;
  const auto slashes = std::ranges::find_if(names, [](const std::string& name) { return name.starts_with("//"); });
  if (slashes == names.end()) return;
  const Cover& cover = parsed.module.cover;
  for (const OptionId option : cover.options())
    if (std::ranges::count(cover.entries(option), ItemId(slashes - names.begin()), &Entry::item) > 0) return;
  fail_at_line(parsed.item_line, "a comment starts with '|' in this format, not with '//'");
}

}  // namespace

ParsedCover parse_dlx(std::string_view text) {
  CoverReader reader(text);
  reader.read_lines([&] {
    WordScanner& words = reader.words();
    if (const std::string_view start = words.peek(); start.empty() || start.front() == '|') return;
    if (reader.result().item_line != 0) return read_dlx_option(reader);
    reader.start_items();
    while (!words.peek().empty()) read_dlx_item(reader, words.next_word().text);
  });
  ParsedCover parsed = reader.finish();
  refuse_slash_comment(parsed);
  return parsed;
}

}  // namespace pips
