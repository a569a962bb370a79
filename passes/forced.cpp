#include "passes/passes.h"

namespace pips {
namespace {

// For each kind of domino, the cells that all its placements cover. An id past the board's stands for no cell.
std::vector<Edge> find_unavoidable_cells(const PassContext& context) {
  const Board& board = context.board();
  static constexpr CellId kUnseen{UINT32_MAX};
  static constexpr CellId kAvoidable{UINT32_MAX - 1};
  std::vector<Edge> unavoidable(board.kinds().size(), {kUnseen, kUnseen});
  for (const TileBlock& block : context.blocks()) {
    std::uint64_t undecided = block.all();
    for (const EdgeId id : board.edge_ids()) {
      const Edge edge = board.edges()[id];
      for (const int index : SetBits{context.live_tiles(id, block) & undecided}) {
        Edge& cells = unavoidable[block.tile(index).kind];
        if (cells[0] == kUnseen) {
          cells = edge;
          continue;
        }
        for (CellId& cell : cells) cell = has_cell(edge, cell) ? cell : kAvoidable;
        if (cells[0] == cells[1]) undecided &= ~bit(index);
      }
    }
  }
  return unavoidable;
}

// A domino must lie somewhere, so a cell that all its placements cover is lost to the other dominoes.
void reserve_cell(PassContext& context, KindId kind, CellId cell) {
  const Board& board = context.board();
  for (const TileBlock& block : context.blocks()) {
    const std::uint64_t others = ~block.of_kind(board.kinds()[kind]);
    for (const Link& link : board.links(cell))
      context.remove_tiles(link.edge, block, others, [&](const Placement&) {
        return Reason{Reservation{{kind}, {cell}, false}, CoveredBy{cell, {kind}}, {Confined{kind, {cell}}}};
      });
  }
}

// The one kind of domino that can cover the cell, if there is just one.
std::optional<KindId> only_kind_at(const PassContext& context, CellId cell) {
  std::optional<KindId> only;
  for (const TileBlock& block : context.blocks()) {
    std::uint64_t tiles = 0;
    for (const Link& link : context.board().links(cell)) tiles |= context.live_tiles(link.edge, block);
    if (tiles == 0) continue;
    if (!only) only = block.tile(std::countr_zero(tiles)).kind;
    if ((tiles & ~block.of_kind(context.board().kinds()[*only])) != 0) return std::nullopt;
  }
  return only;
}

// A cell must be covered, so the one domino that can do it lies nowhere else.
void reserve_domino(PassContext& context, KindId kind, CellId cell) {
  const Board& board = context.board();
  for (const TileBlock& block : context.blocks()) {
    const std::uint64_t tiles = block.of_kind(board.kinds()[kind]);
    for (const EdgeId edge : board.edge_ids()) {
      if (has_cell(board.edges()[edge], cell)) continue;
      context.remove_tiles(edge, block, tiles, [&](const Placement&) {
        return Reason{Reservation{{kind}, {cell}, true}, Confined{kind, {cell}}, {CoveredBy{cell, {kind}}}};
      });
    }
  }
}

}  // namespace

void prune_around_forced(PassContext& context) {
  const Board& board = context.board();
  const std::vector<Edge> unavoidable = find_unavoidable_cells(context);
  for (const KindId kind : board.kind_ids())
    for (const CellId cell : unavoidable[kind])
      if (cell < board.cell_count()) reserve_cell(context, kind, cell);
  for (const CellId cell : board.cell_ids()) {
    if (!context.has_news({&cell, 1})) continue;
    const std::optional<KindId> kind = only_kind_at(context, cell);
    if (kind && board.kinds()[*kind].copies == 1 && !has_cell(unavoidable[*kind], cell))
      reserve_domino(context, *kind, cell);
  }
}

}  // namespace pips
