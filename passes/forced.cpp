#include "ir/format.h"
#include "passes/passes.h"

namespace pips {
namespace {

// Calls `visit(kind)` for each kind with a live placement on the edge, once or twice.
template <class Visit>
void for_each_kind_on(const PassContext& context, EdgeId edge, const Visit& visit) {
  for (const TileBlock& block : context.blocks())
    for (const int index : SetBits{context.live_tiles(edge, block)}) visit(block.tile(index).kind);
}

bool covers(const Edge& edge, CellId cell) { return edge[0] == cell || edge[1] == cell; }

// A domino must lie somewhere, so a cell that all its placements cover is lost to the other dominoes.
void reserve_cells(PassContext& context) {
  const Board& board = context.board();
  static constexpr CellId kUnseen{UINT32_MAX};
  static constexpr CellId kAvoidable{UINT32_MAX - 1};
  std::vector<Edge> shared(board.kinds().size(), {kUnseen, kUnseen});
  for (const EdgeId id : board.edge_ids()) {
    const Edge edge = board.edges()[id];
    for_each_kind_on(context, id, [&](KindId kind) {
      if (shared[kind][0] == kUnseen) shared[kind] = edge;
      for (CellId& cell : shared[kind]) cell = covers(edge, cell) ? cell : kAvoidable;
    });
  }
  for (const KindId kind : board.kind_ids()) {
    for (const CellId cell : shared[kind]) {
      if (cell >= board.cell_count()) continue;
      for (const Link& link : board.links(cell))
        context.remove_if(
            link.edge, [&](const Tile& tile) { return tile.kind != kind; },
            [&](const Placement&) {
              return Reason{format("every place left for {} covers {}", name_of(board, kind), name_of(board, cell)),
                            {cell}};
            });
    }
  }
}

// The one kind of domino that can cover the cell, if there is just one.
std::optional<KindId> only_kind_at(PassContext& context, CellId cell) {
  if (std::popcount(context.values_at(cell)) > 2) return std::nullopt;
  std::optional<KindId> only;
  bool several = false;
  for (const Link& link : context.board().links(cell)) {
    for_each_kind_on(context, link.edge, [&](KindId kind) {
      several = several || (only && only != kind);
      only = kind;
    });
  }
  return several ? std::nullopt : only;
}

// A cell must be covered, so the one domino that can do it lies nowhere else.
void reserve_dominoes(PassContext& context) {
  const Board& board = context.board();
  for (const CellId cell : board.cell_ids()) {
    const std::optional<KindId> kind = only_kind_at(context, cell);
    if (!kind || board.kinds()[*kind].copies > 1) continue;
    for (const TileBlock& block : context.blocks()) {
      const auto [first, second] = board.kinds()[*kind].values;
      const std::uint64_t tiles = (block.with_value(0, first) & block.with_value(1, second)) |
                                  (block.with_value(0, second) & block.with_value(1, first));
      for (const EdgeId edge : board.edge_ids()) {
        if (covers(board.edges()[edge], cell)) continue;
        context.remove_tiles(edge, block, tiles, [&](const Placement&) {
          return Reason{format("only {} can cover {}", name_of(board, *kind), name_of(board, cell)), {cell}};
        });
      }
    }
  }
}

}  // namespace

void prune_around_forced(PassContext& context) {
  reserve_cells(context);
  reserve_dominoes(context);
}

}  // namespace pips
