#include "passes/matching.h"

#include <utility>

#include "passes/passes.h"

namespace pips {
namespace {

Reason resting_on_closed_edges(const Board& board, const HallSet& set, const Fact& fact) {
  Reason reason{set, fact};
  for (const CellId cell : set.cells)
    for (const Link& link : board.links(cell))
      if (!std::ranges::binary_search(set.partners, link.other))
        reason.premises.emplace_back(Apart{board.edges()[link.edge]});
  return reason;
}

}  // namespace

void Matching::match() {
  std::size_t paired = 0;
  for (const CellId cell : board_.cell_ids()) paired += cells_[cell].degree > 0 && find_partner(cell, cell + 1) ? 2 : 0;
  is_tiling_ = paired == cells_.size();
  for (const CellId cell : board_.cell_ids())
    if (is_tiling_ && cells_[cell].degree > 0 && cells_[cell].lowest == 0) find_component(cell);
}

bool Matching::find_partner(std::uint32_t black, std::uint32_t round) {
  for (const bool displace : {false, true}) {
    for (const CellId cell : whites(black)) {
      State& white = cells_[cell];
      const bool won = displace ? std::exchange(white.round, round) != round && find_partner(white.partner, round)
                                : white.partner == kNone;
      if (!won) continue;
      white.partner = black;
      cells_[black].partner = cell;
      return true;
    }
  }
  return false;
}

void Matching::find_component(std::uint32_t black) {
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

// The cells that the matching gives its neighbors compete with it, as do those that it gives theirs, and so on.
HallSet Matching::rivals_of(CellId cell) const {
  HallSet set{{cell}, {}};
  std::vector<bool> seen(cells_.size());
  for (std::size_t index = 0; index < set.cells.size(); ++index) {
    for (const Link& link : board_.links(set.cells[index])) {
      const Edge ends = black_first(link.edge);
      if (seen[link.other] || std::ranges::count(whites(ends[0]), ends[1]) == 0) continue;
      seen[link.other] = true;
      set.partners.push_back(link.other);
      if (cells_[link.other].partner != cell) set.cells.emplace_back(cells_[link.other].partner);
    }
  }
  std::ranges::sort(set.cells);
  std::ranges::sort(set.partners);
  return set;
}

HallSet Matching::tight_set_against(EdgeId edge) const {
  HallSet one = rivals_of(CellId(cells_[board_.edges()[edge][0]].partner));
  HallSet other = rivals_of(CellId(cells_[board_.edges()[edge][1]].partner));
  return one.cells.size() <= other.cells.size() ? std::move(one) : std::move(other);
}

HallSet Matching::violator() const {
  HallSet smallest;
  for (const CellId cell : board_.cell_ids()) {
    if (cells_[cell].partner != kNone) continue;
    HallSet found = rivals_of(cell);
    if (smallest.cells.empty() || found.cells.size() < smallest.cells.size()) smallest = std::move(found);
  }
  return smallest;
}

// A solution is a tiling, whatever its values, so a pair of cells that lies in no tiling takes no domino.
void prune_unmatchable_edges(PassContext& context) {
  if (!context.has_lost_edge()) return;
  const Board& board = context.board();
  const Matching matching(board, [&](EdgeId edge) { return context.may_pair(edge); });
  if (!matching.is_tiling())
    return context.remove_all([&] { return resting_on_closed_edges(board, matching.violator(), Impossible{}); });
  for (const EdgeId edge : board.edge_ids())
    if (!matching.is_in_some_tiling(edge))
      context.remove_edge(edge, [&] {
        return resting_on_closed_edges(board, matching.tight_set_against(edge), Apart{board.edges()[edge]});
      });
}

}  // namespace pips
