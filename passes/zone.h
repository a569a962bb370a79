#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "passes/context.h"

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

template <class Visit>
void for_each_region_zone(const Board& board, const Visit& visit) {
  for (const RegionId region : board.region_ids())
    if (const auto bounds = board.total_bounds(region)) visit(Zone{region, board.cells_of(region), *bounds});
}

template <class Visit>
void for_each_zone(const PassContext& context, const Visit& visit) {
  for_each_region_zone(context.board(), visit);
  if (context.bounds_residual()) visit(Residual(context.board()).zone());
}

// "region C needs 4, and " and the rest of an argument about the zone.
Reason zone_reason(const Board& board, const Zone& zone, const std::string& rest);
// "region C must be all equal, and " and the rest.
Reason region_reason(const Board& board, RegionId region, const std::string& rest);

}  // namespace pips
