#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "passes/pass.h"

namespace pips {

// Cells with bounds on their total: a sum, less or greater region, or the residual.
struct Zone {
  std::optional<RegionId> region;
  std::span<const CellId> cells;
  TotalBounds bounds;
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

// "region C needs 4, and " and the rest of an argument about the zone.
Reason zone_reason(const Board& board, const Zone& zone, const std::string& rest);
// "region C must be all equal, and " and the rest.
Reason region_reason(const Board& board, RegionId region, const std::string& rest);

}  // namespace pips
