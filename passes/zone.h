#pragma once

#include <optional>
#include <span>
#include <vector>

#include "passes/reason.h"

namespace pips {

// Cells with bounds on their total: a sum, less or greater region, or the residual.
struct Zone {
  std::optional<RegionId> region;
  std::span<const CellId> cells;
  TotalBounds bounds;

  Demand demand() const { return {region, bounds.low, bounds.high}; }
};

// The residual: the cells outside the regions with a positive sum. They hold whatever pips those leave in the tray.
class Residual {
 public:
  explicit Residual(const Board& board);
  Zone zone() const { return {std::nullopt, cells_, {total_, total_}}; }

 private:
  std::vector<CellId> cells_;
  std::int64_t total_ = 0;
};

}  // namespace pips
