#include "ir/support/format.h"
#include "passes/passes.h"

namespace pips {

// A region that must total zero holds only blanks.
void prune_zero_regions(PassContext& context) {
  for (const Zone& zone : context.region_zones()) {
    if (zone.bounds.high != 0) continue;
    for (const CellId cell : zone.cells)
      context.keep_values(cell, bit(0), [&](int value) {
        return zone_reason(context.board(), zone, format("this half already makes {}", value));
      });
  }
}

}  // namespace pips
