#include <utility>

#include "passes/passes.h"

namespace pips {
namespace {

// One tiling of the live edges, and which other edges some tiling uses. On a checkerboard a tiling pairs each black
// cell with a white one. Another tiling differs from it by cycles in which each black cell takes the partner of the
// next, so an edge is in some tiling exactly when its ends share a strongly connected component of "could take the
// partner of".
class Tilings {
 public:
  explicit Tilings(const PassContext& context) : board_(context.board()), cells_(board_.cell_count()) {
    for (const EdgeId edge : board_.edge_ids()) {
      if (!context.is_live(edge)) continue;
      const Edge ends = black_first(edge);
      State& black = cells_[ends[0]];
      black.whites[black.degree++] = ends[1];
    }
    std::size_t paired = 0;
    for (const CellId cell : board_.cell_ids())
      paired += cells_[cell].degree > 0 && find_partner(cell, cell + 1) ? 2 : 0;
    exist_ = paired == cells_.size();
    for (const CellId cell : board_.cell_ids())
      if (exist_ && cells_[cell].degree > 0 && cells_[cell].lowest == 0) find_component(cell);
  }

  bool exist() const { return exist_; }
  bool use(EdgeId edge) const {
    const Edge ends = black_first(edge);
    return exist_ && cells_[ends[0]].lowest == cells_[cells_[ends[1]].partner].lowest;
  }

 private:
  static constexpr std::uint32_t kNone = UINT32_MAX;
  static constexpr std::uint32_t kFinished = 1U << 30;

  struct State {
    std::array<CellId, 4> whites{};  // A black cell's live neighbors.
    std::uint32_t degree = 0;
    std::uint32_t partner = kNone;  // Of a white cell.
    std::uint32_t round = 0;        // The last search for a partner that came by.
    std::uint32_t lowest = 0;       // Tarjan's low link; then kFinished plus the component's number.
    std::uint32_t below = kNone;    // On Tarjan's stack.
  };

  Edge black_first(EdgeId edge) const {
    const Edge& ends = board_.edges()[edge];
    const Cell cell = board_.cell(ends[0]);
    return (cell.row + cell.column) % 2 == 0 ? ends : Edge{ends[1], ends[0]};
  }

  std::span<const CellId> whites(std::uint32_t black) const {
    return {cells_[black].whites.data(), cells_[black].degree};
  }

  bool find_partner(std::uint32_t black, std::uint32_t round) {
    for (const bool displace : {false, true}) {
      for (const CellId cell : whites(black)) {
        State& white = cells_[cell];
        const bool won = displace ? std::exchange(white.round, round) != round && find_partner(white.partner, round)
                                  : white.partner == kNone;
        if (!won) continue;
        white.partner = black;
        return true;
      }
    }
    return false;
  }

  void find_component(std::uint32_t black) {
    State& state = cells_[black];
    const std::uint32_t number = state.lowest = ++visited_;
    state.below = std::exchange(top_, black);
    for (const CellId white : whites(black)) {
      const std::uint32_t next = cells_[white].partner;
      if (cells_[next].lowest == 0) find_component(next);
      state.lowest = std::min(state.lowest, cells_[next].lowest);
    }
    if (state.lowest != number) return;
    for (; top_ != state.below; top_ = cells_[top_].below) cells_[top_].lowest = kFinished + number;
  }

  const Board& board_;
  std::vector<State> cells_;
  bool exist_ = false;
  std::uint32_t visited_ = 0;
  std::uint32_t top_ = kNone;
};

}  // namespace

// A solution is a tiling, whatever its values, so a pair of cells that lies in no tiling takes no domino.
void prune_unmatchable_edges(PassContext& context) {
  if (!context.has_lost_edge()) return;
  const Tilings tilings(context);
  for (const EdgeId edge : context.board().edge_ids()) {
    if (tilings.use(edge)) continue;
    context.remove_edge(edge, [&](const Placement& placement) {
      return Reason{tilings.exist() ? "with a domino there, the other cells cannot all be paired up"
                                    : "the cells cannot all be paired up in any way",
                    {placement.cells[0], placement.cells[1]}};
    });
  }
}

}  // namespace pips
