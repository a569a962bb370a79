#pragma once

#include <initializer_list>
#include <vector>

#include "passes/tray.h"
#include "tools/lib/hints/fact.h"

namespace pips {

// Dominoes on a board, and what a player sees of them at a glance.
class Layout {
 public:
  explicit Layout(const Board& board);

  // Both cells are open, and a domino of the kind is left.
  void lay(const Placement& placement);

  const Board& board() const { return *board_; }
  bool finished() const { return open_cells_ == 0; }
  std::size_t dominoes_left() const { return open_cells_ / 2; }
  bool is_open(CellId cell) const { return values_[cell] == kOpen; }
  int value_on(CellId cell) const { return values_[cell]; }
  std::vector<CellId> open_among(std::span<const CellId> cells) const;
  int total_on(std::span<const CellId> cells) const;

  int copies_left(KindId kind) const { return copies_left_[kind]; }
  HalfCounts halves_left() const;
  ValueSet values_left() const;

  // Whether the region's rule is past saving with these halves added to those in it, whatever the tray holds.
  bool breaks(RegionId id, std::initializer_list<int> added = {}) const;
  // The values that do not break the rule of an open cell's region.
  ValueSet allowed_on(CellId cell) const;

  // The placement, taken both ways round if its cells are in one region or both free.
  Spot spot_of(const Placement& placement) const;
  Lies lying_at(const Spot& spot) const { return {spot, copies_left(spot.placement.kind) == 1}; }

 private:
  static constexpr int kOpen = -1;

  const Board* board_;
  std::vector<int> values_;
  std::vector<int> copies_left_;
  std::size_t open_cells_;
};

// The least and the largest of some values.
inline TotalBounds extremes_of(ValueSet values) { return {std::countr_zero(values), 63 - std::countl_zero(values)}; }

// The values within the bounds.
inline ValueSet values_within(TotalBounds bounds) {
  return low_bits(std::max<std::int64_t>(bounds.high + 1, 0)) & ~low_bits(std::max<std::int64_t>(bounds.low, 0));
}

}  // namespace pips
