#include "backends/bidirectional/bounds.h"

#include <numeric>

namespace pips::bidirectional {

void find_outlooks(const RelaxedDiagram& diagram, int side, const Bounds& bounds, RawVector<Outlook>& outlooks) {
  const int far = 1 - side;
  outlooks.assign(diagram.node_count(), {});
  outlooks[diagram.nodes_at(far, 0).first].certain = 0;
  for (std::size_t step = 0; step < diagram.depth(); ++step) {
    const Subset barred = bounds.barred[step < bounds.steps[far] ? far : side];
    for (const RelaxedDiagram::Arc& arc : diagram.arcs_from(far, step)) {
      const Subset piece = Subset{1} << arc.piece;
      if ((piece & barred) != 0) continue;
      const Outlook beyond = outlooks[arc.ends[far]];
      outlooks[arc.ends[side]].possible |= beyond.possible | piece;
      outlooks[arc.ends[side]].certain &= beyond.certain | piece;
    }
  }
}

// A state after k steps holds at most k pieces, and is entered only by arcs that take the last copy of one.
std::size_t find_reach(const Relaxation& relaxation, const RelaxedDiagram& diagram, int side) {
  constexpr double kMostWays = 0.99 * bit(kWaysBits);  // Short of the whole by far more than rounding can add up to.
  if (diagram.paths < kMostWays) return diagram.depth();
  std::vector<double> ways(diagram.node_count(), 1);
  std::vector<std::array<double, kSubsetBits>> by_piece;
  for (std::size_t step = 0; step < diagram.depth(); ++step) {
    const auto [first, end] = diagram.nodes_at(side, step + 1);
    by_piece.assign(end - first, {});
    for (const RelaxedDiagram::Arc& arc : diagram.arcs_from(side, step))
      if (relaxation.earlier_copies(0, arc.piece) == 0)
        by_piece[arc.ends[1 - side] - first][arc.piece] += arc.twins * ways[arc.ends[side]];
    for (Word node = first; node < end; ++node) {
      const auto& own = by_piece[node - first];
      ways[node] =
          std::min(std::accumulate(own.begin(), own.end(), 0.0), std::ranges::max(own) * static_cast<double>(step + 1));
      if (ways[node] >= kMostWays) return step;
    }
  }
  return diagram.depth();
}

}  // namespace pips::bidirectional
