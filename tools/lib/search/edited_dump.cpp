#include "tools/lib/search/edited_dump.h"

#include "frontend/lower.h"
#include "ir/dump.h"
#include "ir/support/format.h"
#include "tools/lib/search/ask.h"

namespace pips {
namespace {

// That is how nearly every dump was made, and it takes no search to see.
bool is_made_by_a_named_list(const Module& dump, const Module& lowered) {
  return std::ranges::any_of(std::array{"none", "default", "classic"}, [&](const char* list) {
    Module made = lowered;
    run_passes(made, parse_pipeline(list));
    return made.cover.options().size() == dump.cover.options().size() && print_dump(made) == print_dump(dump);
  });
}

// Reading made sure that the dump has no solution that the position lacks, so equal counts mean equal solutions.
std::optional<bool> has_same_count(Module dump, Module lowered) {
  constexpr std::chrono::seconds kLongestWait(5);
  const Budget budget = Budget{current_stop()}.within(kLongestWait);
  keep_placed(dump, lowered.placed);
  try {
    return count_solutions(prepared(std::move(dump)), budget) == count_solutions(prepared(std::move(lowered)), budget);
  } catch (const Stopped&) {
    poll_stop();
    return std::nullopt;
  }
}

// The dump's id for each item of the other, if it differs only in their order and in lacking some options.
std::optional<std::vector<ItemId>> items_if_part_of(const Module& dump, const Module& whole) {
  if (dump.cover.item_count() != whole.cover.item_count()) return std::nullopt;
  std::vector<ItemId> ids;
  for (const ItemId item : whole.cover.item_ids()) {
    const std::optional<ItemId> id = dump.find_item(whole.roles[item]);
    if (!id || dump.cover.item(*id) != whole.cover.item(item)) return std::nullopt;
    ids.push_back(*id);
  }
  const auto in_dump = [&](Entry entry) { return Entry{ids[entry.item], entry.amount}; };
  for (const OptionId option : dump.cover.options())
    if (!whole.cover.options().contains(option) ||
        !std::ranges::equal(dump.cover.entries(option), whole.cover.entries(option), {}, {}, in_dump))
      return std::nullopt;
  return ids;
}

}  // namespace

void keep_placed(Module& module, const Position& placed) {
  if (placed_count(placed) == 0) return;
  module.placed = placed;
  const Board& board = *module.board;
  for (std::size_t index = 0; index < placed.size(); ++index) {
    if (!placed[index]) continue;
    const std::optional<OptionId> kept = board.find_option(board.puzzle().dominoes[index], *placed[index]);
    for (const Cell cell : *placed[index])
      for (const Link& link : board.links(board.find_cell(cell).value()))
        for (const TileId tile : IdRange<TileId>{board.tiles().size()})
          if (const OptionId option = board.option_of(link.edge, tile); option != kept) module.cover.remove(option);
  }
}

ParsedCover read_dump_with_implied(std::string_view text) {
  ParsedCover parsed = read_dump(text);
  Module& dump = parsed.module;
  if (!dump.board) return parsed;
  Module made = lower(dump.board->puzzle());
  if (made.cover.item_count() == dump.cover.item_count()) return parsed;
  keep_placed(made, dump.placed);
  run_passes(made, default_pipeline(Task::count));
  if (const auto ids = items_if_part_of(dump, made))
    for (const ItemId item : made.cover.item_ids())
      if (made.cover.is_implied(item)) dump.cover.mark_implied((*ids)[item], (*ids)[item] + 1);
  return parsed;
}

void refuse_edited_dump(const Module& dump) {
  Module lowered = lower(dump.board->puzzle());
  keep_placed(lowered, dump.placed);
  if (is_made_by_a_named_list(dump, lowered)) return;
  const std::optional<bool> same = has_same_count(dump, std::move(lowered));
  if (same == true) return;
  throw InputError(
      format("this goes by the dump's board, and its cover {}; give the puzzle's own file, or ask solve, "
             "count, sample or odds, which go by the cover",
             same.has_value() ? "has lost some of the board's solutions"
                              : "is too large to tell whether it has all of the board's solutions"));
}

}  // namespace pips
