#pragma once

#include "passes/context.h"
#include "passes/tray.h"
#include "passes/zone.h"

// Each is defined, with its argument, in the file named after its pass.
namespace pips {

void prune_zero_regions(PassContext& context);
void prune_unequal_regions(PassContext& context);
void prune_equal_regions(PassContext& context);
void prune_sum_bounds(PassContext& context);
void add_residual(PassContext& context);
void prune_odd_regions(PassContext& context);
void prune_unmatchable_edges(PassContext& context);
void add_deficits(PassContext& context);
void prune_by_cell_values(PassContext& context);
void prune_by_cell_bounds(PassContext& context);
void prune_around_forced(PassContext& context);
void prune_by_tray_bounds(PassContext& context);
void prune_scarce_values(PassContext& context);
void prune_by_region_fills(PassContext& context);
void prune_by_group_bounds(PassContext& context);
void prune_by_half_counts(PassContext& context);
void prune_by_domino_sets(PassContext& context);
void add_spares(PassContext& context);
void bound_weights(PassContext& context);
void prune_by_probing(PassContext& context);

// The argument of sum-bounds, for one zone.
void apply_sum_bounds(PassContext& context, const Zone& zone, const SortedHalves& halves);

}  // namespace pips
