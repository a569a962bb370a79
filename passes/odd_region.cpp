#include "passes/passes.h"

namespace pips {
namespace {

// A part with an odd number of cells that is left when the edge's two cells are taken, or no cells if there is none.
std::vector<CellId> odd_part_beside(const Board& board, const std::vector<bool>& live, const Edge& taken) {
  std::vector<bool> seen(board.cell_count());
  seen[taken[0]] = seen[taken[1]] = true;
  std::vector<CellId> part;
  part.reserve(board.cell_count());
  for (const CellId start : board.cell_ids()) {
    if (seen[start]) continue;
    seen[start] = true;
    part.push_back(start);
    for (std::size_t index = 0; index < part.size(); ++index) {
      for (const Link& link : board.links(part[index])) {
        if (seen[link.other] || !live[link.edge]) continue;
        seen[link.other] = true;
        part.push_back(link.other);
      }
    }
    if (part.size() % 2 != 0) break;
    part.clear();
  }
  return part;
}

}  // namespace

// Dominoes cover two cells each, so they cannot fill a part of the board that has an odd number.
void prune_odd_regions(PassContext& context) {
  const Board& board = context.board();
  std::vector<bool> live(board.edges().size());
  for (const EdgeId edge : board.edge_ids()) live[edge] = context.may_pair(edge);
  for (const EdgeId edge : board.edge_ids()) {
    if (!live[edge]) continue;
    context.poll();
    const std::vector<CellId> part = odd_part_beside(board, live, board.edges()[edge]);
    if (part.empty()) continue;
    context.remove_edge(edge, [&] {
      const Edge& taken = board.edges()[edge];
      Reason reason{OddPart{part}, Apart{taken}};
      for (const CellId cell : part)
        for (const Link& link : board.links(cell))
          if (!has_cell(taken, link.other) && std::ranges::count(part, link.other) == 0)
            reason.premises.emplace_back(Apart{board.edges()[link.edge]});
      return reason;
    });
  }
}

}  // namespace pips
