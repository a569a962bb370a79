#include "frontend/lower.h"

#include "frontend/lower_rules.h"
#include "ir/module_builder.h"

namespace pips {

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
