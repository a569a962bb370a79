#pragma once

#include <optional>
#include <variant>

#include "ir/board.h"
#include "ir/support/bits.h"

// What a person can come to know about a position. Each fact stands for the placements that it rules out.
namespace pips {

inline bool has_cell(const Edge& cells, CellId cell) { return cells[0] == cell || cells[1] == cell; }

// The value that the placement puts on a cell that it covers.
inline int value_on(const Placement& placement, CellId cell) {
  return placement.values[placement.cells[0] == cell ? 0 : 1];
}

// The cell shows one of these values.
struct Shows {
  CellId cell;
  ValueSet values;

  bool rules_out(const Placement& other) const {
    return has_cell(other.cells, cell) && (values & bit(value_on(other, cell))) == 0;
  }
};

// One domino covers both cells.
struct Paired {
  CellId cell;
  CellId partner;

  bool rules_out(const Placement& other) const { return has_cell(other.cells, cell) != has_cell(other.cells, partner); }
};

// No domino covers both cells.
struct Apart {
  Edge cells;

  bool rules_out(const Placement& other) const { return other.cells == cells; }
};

// A domino that covers both cells has a total within these bounds.
struct Totals {
  Edge cells;
  TotalBounds bounds;

  bool rules_out(const Placement& other) const {
    const int total = other.values[0] + other.values[1];
    return other.cells == cells && (total < bounds.low || total > bounds.high);
  }
};

// A domino of this kind covers the cell.
struct Covers {
  KindId kind;
  CellId cell;
  bool last_copy;  // Then it lies nowhere else that is still open.

  bool rules_out(const Placement& other) const {
    return has_cell(other.cells, cell) ? other.kind != kind : last_copy && other.kind == kind;
  }
};

// A placement or, where no rule can tell its two cells apart, both ways round.
struct Spot {
  Placement placement;
  bool either_way = false;

  bool matches(const Placement& other) const {
    return other.cells == placement.cells && other.kind == placement.kind &&
           (either_way || other.values == placement.values);
  }
};

struct Lies {
  Spot spot;
  bool last_copy;

  bool rules_out(const Placement& other) const {
    const Placement& own = spot.placement;
    return !spot.matches(other) && (has_cell(other.cells, own.cells[0]) || has_cell(other.cells, own.cells[1]) ||
                                    (last_copy && other.kind == own.kind));
  }
};

struct Avoids {
  Spot spot;

  bool rules_out(const Placement& other) const { return spot.matches(other); }
};

// The position cannot be finished.
struct Impossible {
  std::optional<KindId> homeless{};  // The domino that has no place left, if that is why.

  static bool rules_out(const Placement& /*other*/) { return true; }
};

using Fact = std::variant<Shows, Paired, Apart, Totals, Covers, Lies, Avoids, Impossible>;

inline bool rules_out(const Fact& fact, const Placement& placement) {
  return std::visit([&](const auto& known) { return known.rules_out(placement); }, fact);
}

// Whether the fact says in so many words that no domino covers both cells.
inline bool separates(const Fact& fact, const Edge& cells) {
  const Placement any{.kind = KindId(0), .cells = cells, .values = {}};
  if (const auto* lies = std::get_if<Lies>(&fact))
    return Paired{lies->spot.placement.cells[0], lies->spot.placement.cells[1]}.rules_out(any);
  return (std::holds_alternative<Paired>(fact) || std::holds_alternative<Apart>(fact)) && rules_out(fact, any);
}

// The values that the fact in so many words leaves for the cell.
inline ValueSet values_left_by(const Fact& fact, CellId cell) {
  if (const auto* shows = std::get_if<Shows>(&fact); shows != nullptr && shows->cell == cell) return shows->values;
  const auto* lies = std::get_if<Lies>(&fact);
  if (lies == nullptr || !has_cell(lies->spot.placement.cells, cell)) return ~ValueSet{0};
  const Placement& placement = lies->spot.placement;
  return lies->spot.either_way ? bit(placement.values[0]) | bit(placement.values[1]) : bit(value_on(placement, cell));
}

}  // namespace pips
