#include "tools/lib/hints/swaps.h"

#include "ir/support/stop.h"

namespace pips {

Swaps::Swaps(const Layout& layout, std::span<const OptionId> solution)
    : layout_(layout), grid_(layout.board().cell_count()) {
  for (const OptionId option : solution) {
    const Placement placement = layout.board().placement(option);
    show(placement.cells, placement.values);
    if (layout.is_open(placement.cells[0])) movable_.push_back(placement);
  }
}

bool Swaps::can_move(const Placement& placement) {
  const auto turned = [](std::array<int, 2> values) { return std::array{values[1], values[0]}; };
  const std::array<int, 2> own = placement.values;
  if (own[0] != own[1] && !layout_.spot_of(placement).either_way &&
      holds_with(placement, turned(own), placement, turned(own)))
    return true;
  for (std::size_t index = 0; index < movable_.size(); ++index) {
    const Placement& other = movable_[index];
    if (index % 64 == 63) poll_stop();
    if (other.kind == placement.kind) continue;
    for (const std::array<int, 2>& theirs : {other.values, turned(other.values)})
      if (holds_with(placement, theirs, other, own) || holds_with(placement, theirs, other, turned(own))) return true;
  }
  return false;
}

bool Swaps::holds_with(const Placement& one, std::array<int, 2> on_one, const Placement& other,
                       std::array<int, 2> on_other) {
  show(one.cells, on_one);
  show(other.cells, on_other);
  const bool holds =
      holds_at(one.cells[0]) && holds_at(one.cells[1]) && holds_at(other.cells[0]) && holds_at(other.cells[1]);
  show(one.cells, one.values);
  show(other.cells, other.values);
  return holds;
}

void Swaps::show(const Edge& cells, std::array<int, 2> values) {
  for (const int side : {0, 1}) grid_[cells[side]] = values[side];
}

bool Swaps::holds_at(CellId cell) {
  const Board& board = layout_.board();
  const Region& region = board.region(board.region_of(cell));
  if (region.is_free()) return true;
  shown_.clear();
  for (const CellId other : board.cells_of(board.region_of(cell))) shown_.push_back(grid_[other]);
  return region.info().holds(shown_, region.target);
}

}  // namespace pips
