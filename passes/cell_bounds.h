#pragma once

#include "passes/context.h"

// What cell-bounds and group-bounds share: a zone's total leaves one cell, or one domino, what the other cells do not
// make. `explain(own, others, too_high)` gives the Reason, where `own` is the domino's cells, or the one cell twice.
namespace pips {

inline TotalBounds operator+(TotalBounds one, TotalBounds other) {
  return {one.low + other.low, one.high + other.high};
}
inline TotalBounds operator-(TotalBounds all, TotalBounds part) { return {all.low - part.low, all.high - part.high}; }

inline TotalBounds room_beside(const Zone& zone, TotalBounds others) {
  return {zone.bounds.low - others.high, zone.bounds.high - others.low};
}

// The argument and its fact, with no premises yet.
Reason bounding(const Zone& zone, const Edge& own, TotalBounds others, bool too_high);

inline void rest_on_bound(Reason& reason, const Board& board, CellId cell, TotalBounds range, bool too_high) {
  reason.rest_on(board, cell, too_high ? values_from(range.low) : values_up_to(range.high));
}

template <class Explain>
void keep_within(PassContext& context, const Zone& zone, CellId cell, TotalBounds others, const Explain& explain) {
  const TotalBounds room = room_beside(zone, others);
  context.keep_values(cell, values_up_to(room.high) & values_from(room.low), [&](int value) {
    return explain(Edge{cell, cell}, others, value > room.high);
  });
}

// The edge's placements total within `own`.
template <class Explain>
void keep_within(PassContext& context, const Zone& zone, EdgeId edge, TotalBounds own, TotalBounds others,
                 const Explain& explain) {
  const TotalBounds room = room_beside(zone, others);
  if (room.low <= own.low && own.high <= room.high) return;
  context.remove_if(
      edge,
      [&](const Tile& tile) {
        const int total = tile.values[0] + tile.values[1];
        return total < room.low || total > room.high;
      },
      [&](const Placement& placement) {
        return explain(placement.cells, others, placement.values[0] + placement.values[1] > room.high);
      });
}

}  // namespace pips
