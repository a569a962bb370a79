#include "frontend/lower.h"

#include "frontend/lower_rules.h"
#include "ir/error.h"
#include "ir/format.h"
#include "ir/limits.h"
#include "ir/module_builder.h"

namespace pips {
namespace {

// Large trays of large values in sequential regions can make far more entries than memory holds.
void refuse_past_entry_limit(const Board& board, const HalfEntries& halves) {
  constexpr std::size_t kMostEntriesOfOption = 3 + 2 * (limits::kPips + 2);
  if (board.option_count() * kMostEntriesOfOption <= limits::kEntries) return;
  std::size_t entries = 3 * board.option_count();
  for (const CellId cell : board.cell_ids())
    for (const Tile& tile : board.tiles())
      entries += board.links(cell).size() * halves.of(board.region_of(cell), tile.values[0]).size();
  if (entries > limits::kEntries)
    throw InputError(
        format("the puzzle's cover would have {} entries, past the limit of {}", entries, limits::kEntries));
}

}  // namespace

Module lower(std::shared_ptr<const Puzzle> puzzle) {
  Module module;
  const Board& board = module.board.emplace(std::move(puzzle));
  module.roles.reserve(4 * board.cell_count());
  module.cover.reserve(4 * board.cell_count(), board.option_count(), 8 * board.option_count());

  ModuleBuilder builder(module);
  for (const CellId cell : board.cell_ids()) builder.add_primary({ItemRole::Type::cell, static_cast<int>(cell)}, 1, 1);
  for (const KindId kind : board.kind_ids()) {
    const int copies = board.kinds()[kind].copies;
    builder.add_primary({ItemRole::Type::domino, static_cast<int>(kind)}, copies, copies);
  }
  const HalfEntries halves(board, builder);
  refuse_past_entry_limit(board, halves);

  std::vector<Entry> entries;
  for (const Edge& edge : board.edges()) {
    for (const Tile& tile : board.tiles()) {
      entries = {Entry::weighted(ItemId(board.cell_count() + tile.kind)), Entry::weighted(ItemId(edge[0])),
                 Entry::weighted(ItemId(edge[1]))};
      for (const int side : {0, 1})
        for (const Entry entry : halves.of(board.region_of(edge[side]), tile.values[side]))
          builder.merge(entries, entry);
      module.cover.add_option(entries);
    }
  }
  return module;
}

Module lower(Puzzle puzzle) { return lower(std::make_shared<const Puzzle>(std::move(puzzle))); }

}  // namespace pips
