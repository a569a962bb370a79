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
