#pragma once

#include "tools/lib/hints/layout.h"

namespace pips {

// Whether some placements are all one domino on one pair of cells. It stops counting at three.
struct Sightings {
  int count = 0;
  std::array<Placement, 2> firsts;

  void add(const Board& board, EdgeId edge, const TileBlock& block, std::uint64_t tiles) {
    for (const int index : SetBits{tiles}) {
      if (count > 2) return;
      if (count < 2) firsts[count] = {block.tile(index).kind, board.edges()[edge], block.tile(index).values};
      ++count;
    }
  }

  std::optional<Spot> only_spot() const {
    const Spot spot{firsts[0], count == 2};
    return count == 1 || (count == 2 && spot.matches(firsts[1])) ? std::optional(spot) : std::nullopt;
  }
};

// For each kind of domino, among the `tiles_on(edge, block)` of the open cells.
template <class TilesOn>
std::vector<Sightings> sightings_by_kind(const Layout& layout, std::span<const TileBlock> blocks,
                                         const TilesOn& tiles_on) {
  const Board& board = layout.board();
  std::vector<Sightings> seen(board.kinds().size());
  for (const TileBlock& block : blocks) {
    std::uint64_t rare = block.all();  // Seen fewer than three times.
    for (const EdgeId edge : board.edge_ids()) {
      if (!layout.is_open(board.edges()[edge][0])) continue;
      for (const int index : SetBits{tiles_on(edge, block) & rare}) {
        Sightings& own = seen[block.tile(index).kind];
        own.add(board, edge, block, bit(index));
        if (own.count > 2) rare &= ~bit(index);
      }
    }
  }
  return seen;
}

// The cell's link, if it has just one on which `may_pair(edge)` holds and that is news to the cell at its other end.
template <class MayPair>
const Link* lone_link(const Board& board, CellId cell, const MayPair& may_pair) {
  const auto partners_of = [&](CellId one) { return std::ranges::count_if(board.links(one), may_pair, &Link::edge); };
  if (partners_of(cell) != 1) return nullptr;
  const Link* only = &*std::ranges::find_if(board.links(cell), may_pair, &Link::edge);
  return partners_of(only->other) == 1 ? nullptr : only;
}

}  // namespace pips
