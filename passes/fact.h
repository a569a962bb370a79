#pragma once

#include <algorithm>
#include <boost/container/static_vector.hpp>
#include <variant>

#include "ir/board.h"
#include "ir/support/bits.h"
#include "passes/tile_block.h"

// What can be known of every solution. A fact stands for the placements that it rules out.
namespace pips {

inline constexpr std::size_t kFew = 4;
template <class Value>
using Few = boost::container::static_vector<Value, kFew>;

inline bool has_cell(const Edge& cells, CellId cell) { return cells[0] == cell || cells[1] == cell; }
inline Edge edge_between(CellId one, CellId other) { return {std::min(one, other), std::max(one, other)}; }

// The least and the largest of some values.
inline TotalBounds extremes_of(ValueSet values) { return {std::countr_zero(values), 63 - std::countl_zero(values)}; }
inline ValueSet values_up_to(std::int64_t most) { return low_bits(std::max<std::int64_t>(most + 1, 0)); }
inline ValueSet values_from(std::int64_t least) { return ~values_up_to(least - 1); }

// A placement, or both ways round of it.
struct Spot {
  Placement placement;
  bool either_way = false;

  bool matches(const Placement& other) const {
    return other.cells == placement.cells && other.kind == placement.kind &&
           (either_way || other.values == placement.values);
  }
  bool operator==(const Spot& other) const { return either_way == other.either_way && matches(other.placement); }
};

// No solution has the option that is being removed. It needs no board.
struct Excluded {
  bool operator==(const Excluded&) const = default;
};

// The cell shows one of these values.
struct Shows {
  CellId cell;
  ValueSet values;

  bool operator==(const Shows&) const = default;
};

// One domino covers both cells.
struct Paired {
  CellId cell;
  CellId partner;

  bool operator==(const Paired&) const = default;
};

// No domino covers both cells.
struct Apart {
  Edge cells;

  bool operator==(const Apart&) const = default;
};

// A domino that covers both cells has a total within these bounds.
struct Totals {
  Edge cells;
  std::int64_t low;
  std::int64_t high;

  bool operator==(const Totals&) const = default;
};

// A domino of one of these kinds covers the cell.
struct CoveredBy {
  CellId cell;
  Few<KindId> kinds;

  bool operator==(const CoveredBy&) const = default;
};

// Each domino of this kind covers one of these cells.
struct Confined {
  KindId kind;
  Few<CellId> cells;

  bool operator==(const Confined&) const = default;
};

// A domino lies on the spot.
struct Lies {
  Spot spot;

  bool operator==(const Lies&) const = default;
};

// None does.
struct Avoids {
  Spot spot;

  bool operator==(const Avoids&) const = default;
};

// There is no solution.
struct Impossible {
  bool operator==(const Impossible&) const = default;
};

using Fact = std::variant<Excluded, Shows, Paired, Apart, Totals, CoveredBy, Confined, Lies, Avoids, Impossible>;

// The block's tiles that the fact rules out on the edge.
std::uint64_t tiles_ruled_out(const Board& board, const Fact& fact, EdgeId edge, const TileBlock& block);

// The cells that the fact names.
Few<CellId> cells_of(const Fact& fact);

// Calls `visit(edge)` once for each edge on which the fact may rule something out.
template <class Visit>
void for_each_edge_in_reach(const Board& board, const Fact& fact, const Visit& visit) {
  if (std::holds_alternative<Confined>(fact) || std::holds_alternative<Lies>(fact) ||
      std::holds_alternative<Impossible>(fact)) {
    for (const EdgeId edge : board.edge_ids()) visit(edge);
    return;
  }
  const Few<CellId> cells = cells_of(fact);
  for (const CellId cell : cells)
    for (const Link& link : board.links(cell))
      if (cell == cells.front() || link.other != cells.front()) visit(link.edge);
}

}  // namespace pips
