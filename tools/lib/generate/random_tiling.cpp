#include "tools/lib/generate/shape.h"

#include "frontend/lower.h"
#include "ir/support/text.h"
#include "passes/pipeline.h"
#include "tools/lib/analyze/tilings.h"

namespace pips {

// After `matching`, every live edge lies in some tiling, so no choice has to be taken back.
std::vector<CellId> random_tiling(const Board& board, RandomGenerator& random) {
  static const Pipeline matching = parse_pipeline("matching");
  Module module = lower(blank_puzzle(cells_in(board.puzzle())));
  const auto option_on = [&](const Link& link) { return module.board->option_of(link.edge, TileId(0)); };
  std::vector<CellId> order = list_of<CellId>(board.cell_ids());
  random.shuffle(order);

  std::vector<CellId> partners(order.size());
  run_passes(module, matching);
  for (const CellId cell : order) {
    auto live = list_if<Link>(board.links(cell),
                              [&](const Link& link) { return module.cover.options().contains(option_on(link)); });
    random.shuffle(live);
    partners[cell] = live.back().other;
    live.pop_back();
    for (const Link& link : live) module.cover.remove(option_on(link));
    if (!live.empty()) run_passes(module, matching);
  }
  return partners;
}

}  // namespace pips
