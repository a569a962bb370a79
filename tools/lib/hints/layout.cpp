#include "tools/lib/hints/layout.h"

#include <boost/container/small_vector.hpp>
#include <numeric>

namespace pips {

Layout::Layout(const Board& board) : board_(&board), values_(board.cell_count(), kOpen), open_cells_(values_.size()) {
  for (const Kind& kind : board.kinds()) copies_left_.push_back(kind.copies);
}

void Layout::lay(const Placement& placement) {
  for (const int side : {0, 1}) values_[placement.cells[side]] = placement.values[side];
  --copies_left_[placement.kind];
  open_cells_ -= 2;
}

std::vector<CellId> Layout::open_among(std::span<const CellId> cells) const {
  std::vector<CellId> open;
  for (const CellId cell : cells)
    if (is_open(cell)) open.push_back(cell);
  std::ranges::sort(open);
  return open;
}

int Layout::total_on(std::span<const CellId> cells) const {
  int total = 0;
  for (const CellId cell : cells) total += is_open(cell) ? 0 : values_[cell];
  return total;
}

HalfCounts Layout::halves_left() const {
  HalfCounts counts = halves_in_tray(*board_);
  for (const int value : values_)
    if (value != kOpen) --counts[value];
  return counts;
}

ValueSet Layout::values_left() const {
  ValueSet values = 0;
  for (const KindId kind : board_->kind_ids())
    for (const int value : board_->kinds()[kind].values) values |= copies_left_[kind] > 0 ? bit(value) : 0;
  return values;
}

bool Layout::breaks(RegionId id, std::initializer_list<int> added) const {
  const Region& region = board_->region(id);
  boost::container::small_vector<int, 32> shown(added);
  for (const CellId cell : board_->cells_of(id))
    if (!is_open(cell)) shown.push_back(values_[cell]);
  const auto fails_as = [&](Rule rule) { return !rule_info(rule).holds({shown.data(), shown.size()}, region.target); };
  if (shown.size() == region.cells.size()) return fails_as(region.rule);
  switch (region.rule) {
    case Rule::sum: return std::accumulate(shown.begin(), shown.end(), 0) > region.target;
    case Rule::sequential: return fails_as(Rule::unequal);
    case Rule::less:
    case Rule::equals:
    case Rule::unequal:
    case Rule::odd:
    case Rule::even: return fails_as(region.rule);
    default: return false;
  }
}

ValueSet Layout::allowed_on(CellId cell) const {
  ValueSet allowed = 0;
  for (int value = 0; value <= board_->top(); ++value)
    allowed |= breaks(board_->region_of(cell), {value}) ? 0 : bit(value);
  return allowed;
}

Spot Layout::spot_of(const Placement& placement) const {
  const RegionId one = board_->region_of(placement.cells[0]);
  const RegionId other = board_->region_of(placement.cells[1]);
  const bool alike =
      one == other || (board_->region(one).rule == Rule::empty && board_->region(other).rule == Rule::empty);
  return {placement, alike && placement.values[0] != placement.values[1]};
}

}  // namespace pips
