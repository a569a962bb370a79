#include "passes/passes.h"

namespace pips {

// A region that must total zero holds only blanks.
void prune_zero_regions(PassContext& context) {
  for (const Zone& zone : context.region_zones()) {
    if (zone.bounds.high != 0) continue;
    for (const CellId cell : zone.cells)
      context.keep_values(cell, bit(0), [&](int) {
        return Reason{CellBounds{zone.demand(), true, 0}, Shows{cell, bit(0)}};
      });
  }
}

}  // namespace pips
