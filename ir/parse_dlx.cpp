#include "ir/cover_reader.h"
#include "ir/support/error.h"
#include "ir/support/text.h"

namespace pips {
namespace {

// `name`, `n|name`, `low:high|name`, or the bar alone.
void read_dlx_item(CoverReader& reader, std::string_view word) {
  if (word == "|") return reader.start_secondary_items();
  const std::size_t bar = word.find('|');
  if (bar == std::string_view::npos) return reader.add_item(word);
  const std::string_view bounds = word.substr(0, bar);
  const std::size_t colon = bounds.find(':');
  reader.add_item(word.substr(bar + 1), bounds.substr(0, colon),
                  colon == std::string_view::npos ? bounds : bounds.substr(colon + 1));
}

void read_dlx_entry(CoverReader& reader, std::string_view word) {
  const std::size_t colon = word.find(':');
  if (colon == std::string_view::npos) return reader.add_weighted(word);
  reader.add_colored(word.substr(0, colon), word.substr(colon + 1));
}

}  // namespace

ParsedCover parse_dlx(std::string_view text) {
  CoverReader reader;
  LineReader lines(text);
  while (const std::optional<Line> line = lines.next()) {
    std::string_view rest = trim(line->text);
    if (rest.empty() || rest.front() == '|') continue;
    try {
      const bool lists_items = reader.result().item_line == 0;
      while (!rest.empty()) (lists_items ? read_dlx_item : read_dlx_entry)(reader, take_word(rest));
      if (lists_items) {
        reader.result().item_line = line->number;
      } else {
        reader.finish_option(line->number);
      }
    } catch (const InputError& error) {
      fail_at_line(line->number, error.what());
    }
  }
  return reader.finish();
}

}  // namespace pips
