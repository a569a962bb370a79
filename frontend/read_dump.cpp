#include "frontend/read_dump.h"

#include <utility>

#include "frontend/lower.h"
#include "frontend/placement.h"
#include "ir/open_bounds.h"
#include "ir/support/format.h"
#include "ir/support/stop.h"
#include "ir/support/text.h"

namespace pips {
namespace {

void hold_against_lowering(const ParsedCover& parsed) {
  const Module& module = parsed.module;
  const Module lowered = lower(module.board->puzzle());
  const auto fail = [](std::size_t line, const std::string& needed) {
    fail_at_line(line, format("the board needs {} here; to solve an edited cover, delete the '//!' lines", needed));
  };

  std::vector<ItemId> ids;  // For each item of the lowering, its id in the dump.
  std::vector<bool> is_lowered(module.cover.item_count());
  for (const ItemId item : lowered.cover.item_ids()) {
    const std::optional<ItemId> id = module.find_item(lowered.roles[item]);
    if (!id || module.cover.item(*id) != lowered.cover.item(item) || is_open(module, *id))
      fail(parsed.item_line, format("the {} item {}", lowered.cover.item(item).primary ? "primary" : "secondary",
                                    DumpPrinter(lowered).item(item)));
    ids.push_back(*id);
    is_lowered[*id] = lowered.roles[item].type != ItemRole::Type::never;  // Passes add to that one.
  }

  std::size_t compared = 0;
  for (const OptionId option : module.cover.options()) {
    poll_stop(++compared);
    const std::span<const Entry> needed = lowered.cover.entries(option);
    const std::span<const Entry> found = module.cover.entries(option);
    const auto same = [&](Entry one, Entry other) { return Entry{ids[one.item], one.amount} == other; };
    const auto [missing, added] = std::ranges::mismatch(needed, found, same);
    if (missing != needed.end() || std::any_of(added, found.end(), [&](Entry entry) { return is_lowered[entry.item]; }))
      fail(parsed.option_lines[option], format("'{}'", DumpPrinter(lowered).entries(option)));
  }
}

}  // namespace

ParsedCover read_dump(std::string_view text) {
  ParsedCover parsed = parse_dump(text);
  if (!parsed.module.board) return parsed;
  hold_against_lowering(parsed);
  for (const Line& line : std::exchange(parsed.placed_lines, {}))
    place_all(parsed.module.board->puzzle(), parsed.module.placed, line);
  return parsed;
}

}  // namespace pips
