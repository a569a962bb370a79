#pragma once

#include <array>
#include <vector>

#include "passes/reason.h"

namespace pips {

// A largest matching of a board's cells, and which other edges some tiling uses. On a checkerboard a tiling pairs each
// black cell with a white one. Another tiling differs from it by cycles in which each black cell takes the partner of
// the next, so an edge is in some tiling exactly when its ends share a strongly connected component of "could take the
// partner of".
class Matching {
 public:
  // Of the edges for which `is_open(edge)` holds.
  template <class IsOpen>
  Matching(const Board& board, const IsOpen& is_open) : board_(board), cells_(board.cell_count()) {
    for (const EdgeId edge : board.edge_ids()) {
      if (!is_open(edge)) continue;
      const Edge ends = black_first(edge);
      State& black = cells_[ends[0]];
      black.whites[black.degree++] = ends[1];
    }
    match();
  }

  bool is_tiling() const { return is_tiling_; }
  // For these two there is a tiling.
  bool is_in_some_tiling(EdgeId edge) const {
    const Edge ends = black_first(edge);
    return cells_[ends[0]].lowest == cells_[cells_[ends[1]].partner].lowest;
  }
  // For an edge that is in none: cells that need all their partners, one of which is an end of the edge.
  HallSet tight_set_against(EdgeId edge) const;
  // Where there is no tiling: cells with one partner too few, none of which can be left out.
  HallSet violator() const;

 private:
  static constexpr std::uint32_t kNone = UINT32_MAX;
  static constexpr std::uint32_t kFinished = 1U << 30;

  struct State {
    std::array<CellId, 4> whites{};  // A black cell's open neighbors.
    std::uint32_t degree = 0;
    std::uint32_t partner = kNone;
    std::uint32_t round = 0;      // The last search for a partner that came by.
    std::uint32_t lowest = 0;     // Tarjan's low link; then kFinished plus the component's number.
    std::uint32_t below = kNone;  // On Tarjan's stack.
  };

  Edge black_first(EdgeId edge) const {
    const Edge& ends = board_.edges()[edge];
    const Cell cell = board_.cell(ends[0]);
    return (cell.row + cell.column) % 2 == 0 ? ends : Edge{ends[1], ends[0]};
  }
  std::span<const CellId> whites(std::uint32_t black) const {
    return {cells_[black].whites.data(), cells_[black].degree};
  }

  void match();
  bool find_partner(std::uint32_t black, std::uint32_t round);
  void find_component(std::uint32_t black);
  HallSet rivals_of(CellId cell) const;

  const Board& board_;
  std::vector<State> cells_;
  bool is_tiling_ = false;
  std::uint32_t visited_ = 0;
  std::uint32_t top_ = kNone;
};

}  // namespace pips
