#include "tools/lib/hints/layout.h"

#include "ir/support/text.h"
#include "passes/zone.h"

namespace pips {

Layout::Layout(const Board& board)
    : board_(&board),
      values_(board.cell_count(), kOpen),
      copies_left_(list_of<int>(board.kinds(), &Kind::copies)),
      halves_left_(halves_in_tray(board)),
      open_cells_(values_.size()) {}

void Layout::lay(const Placement& placement) {
  for (const int side : {0, 1}) values_[placement.cells[side]] = placement.values[side];
  for (const int value : placement.values) --halves_left_[value];
  --copies_left_[placement.kind];
  open_cells_ -= 2;
}

std::vector<CellId> Layout::open_among(std::span<const CellId> cells) const {
  std::vector<CellId> open = list_if<CellId>(cells, [&](CellId cell) { return is_open(cell); });
  std::ranges::sort(open);
  return open;
}

int Layout::total_on(std::span<const CellId> cells) const {
  int total = 0;
  for (const CellId cell : cells) total += is_open(cell) ? 0 : values_[cell];
  return total;
}

ValueSet Layout::values_left() const {
  return bits_where(board_->values(), [&](int value) { return halves_left_[value] > 0; });
}

std::vector<CellId> Layout::residual_cells() const { return list_of<CellId>(Residual(*board_).zone().cells); }

std::int64_t Layout::residual_left() const { return Residual(*board_).zone().bounds.low - total_on(residual_cells()); }

Spot Layout::spot_of(const Placement& placement) const {
  const RegionId one = board_->region_of(placement.cells[0]);
  const RegionId other = board_->region_of(placement.cells[1]);
  const bool alike = one == other || (board_->region(one).is_free() && board_->region(other).is_free());
  return {placement, alike && placement.values[0] != placement.values[1]};
}

RegionNeeds::RegionNeeds(const Layout& layout, RegionId id, ValueSet in_tray)
    : layout_(layout), id_(id), in_tray_(in_tray), room_(layout.board().total_bounds(id)) {
  for (const CellId cell : layout.board().cells_of(id)) {
    if (layout.is_open(cell)) {
      open_.push_back(cell);
      continue;
    }
    shown_.push_back(layout.value_on(cell));
    if (room_) room_ = {room_->low - shown_.back(), room_->high - shown_.back()};
  }
}

bool RegionNeeds::admits(std::initializer_list<int> added) const {
  const std::int64_t others = std::ssize(open_) - std::ssize(added);
  if (room_) {
    int total = 0;
    for (const int value : added) total += value;
    const TotalBounds each = extremes_of(in_tray_);
    return total + others * each.low <= room_->high && total + others * each.high >= room_->low;
  }
  const Region& region = layout_.board().region(id_);
  for (const int value : added) shown_.push_back(value);
  const std::span<const int> values(shown_.data(), shown_.size());
  const bool holds =
      others == 0 ? region.info().holds(values, region.target) : region.info().may_still_hold(values, region.target);
  shown_.resize(shown_.size() - added.size());
  return holds;
}

ValueSet RegionNeeds::values() const {
  return bits_where(in_tray_, [&](int value) { return admits({value}); });
}

}  // namespace pips
