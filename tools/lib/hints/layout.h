#pragma once

#include <boost/container/small_vector.hpp>
#include <initializer_list>
#include <vector>

#include "passes/fact.h"
#include "passes/tray.h"

namespace pips {

// The dominoes on a board, and those left in the tray.
class Layout {
 public:
  explicit Layout(const Board& board);

  // Both cells are open, and a domino of the kind is left.
  void lay(const Placement& placement);

  const Board& board() const { return *board_; }
  bool finished() const { return open_cells_ == 0; }
  std::size_t dominoes_left() const { return open_cells_ / 2; }
  // Past any real puzzle, where a few searches are quicker than a diagram of all solutions.
  bool is_large() const { return dominoes_left() > 18; }
  bool is_open(CellId cell) const { return values_[cell] == kOpen; }
  int value_on(CellId cell) const { return values_[cell]; }
  std::vector<CellId> open_among(std::span<const CellId> cells) const;
  int total_on(std::span<const CellId> cells) const;

  int copies_left(KindId kind) const { return copies_left_[kind]; }
  ValueSet values_left() const;
  int halves_left(ValueSet values) const { return halves_among(halves_left_, values); }
  // The cells outside the regions with a positive sum, and the pips that those regions leave for the open ones.
  std::vector<CellId> residual_cells() const;
  std::int64_t residual_left() const;

  // The placement, taken both ways round if no rule can tell: its cells are in one region, or both free.
  Spot spot_of(const Placement& placement) const;
  // Whether a domino that lies on the spot can be laid, as it does not matter which way round.
  bool is_decided(const Spot& spot) const { return !spot.either_way || spot_of(spot.placement).either_way; }

 private:
  static constexpr int kOpen = -1;

  const Board* board_;
  std::vector<int> values_;
  std::vector<int> copies_left_;
  HalfCounts halves_left_;
  std::size_t open_cells_;
};

// What a player sees that a region's open cells need, from its rule, the halves in it, and the least and the largest
// of the values `in_tray`. Hints take this for granted.
class RegionNeeds {
 public:
  RegionNeeds(const Layout& layout, RegionId id, ValueSet in_tray);

  std::span<const CellId> open_cells() const { return {open_.data(), open_.size()}; }
  // Whether the rule can still hold with these halves added.
  bool admits(std::initializer_list<int> added) const;
  // For any one open cell.
  ValueSet values() const;
  // Calls `visit(edge, block, tiles)` with the tiles that do not fit on each edge between two open cells.
  template <class Visit>
  void for_each_misfit_inside(std::span<const TileBlock> blocks, const Visit& visit) const {
    const Board& board = layout_.board();
    if (open_.size() < 2) return;
    for (const TileBlock& block : blocks) {
      std::uint64_t misfits = 0;
      for (const int index : SetBits{block.all()})
        misfits |= admits({block.tile(index).values[0], block.tile(index).values[1]}) ? 0 : bit(index);
      for (const CellId cell : open_)
        for (const Link& link : board.links(cell))
          if (link.side == 0 && board.region_of(link.other) == id_ && layout_.is_open(link.other))
            visit(link.edge, block, misfits);
    }
  }

 private:
  const Layout& layout_;
  RegionId id_;
  ValueSet in_tray_;
  std::optional<TotalBounds> room_;  // For the open cells together.
  boost::container::small_vector<CellId, 16> open_;
  mutable boost::container::small_vector<int, 16> shown_;
};

}  // namespace pips
