#include <array>

#include "passes/passes.h"

namespace pips {
namespace {

constexpr std::array kPasses{
    Pass{"zero", "removes a half with pips from a region that must total 0", prune_zero_regions},
    Pass{"unequal", "removes a double that lies inside an unequal or sequential region", prune_unequal_regions},
    Pass{"equal", "removes mixed halves from an equals region, and a value too scarce to fill it", prune_equal_regions},
    Pass{"sum-bounds", "removes a placement whose region misses its total even with the best other halves",
         prune_sum_bounds},
    Pass{"residual", "adds the sum that the sum regions leave for all other cells, and bounds it likewise",
         add_residual},
    Pass{"odd-region", "removes a placement that cuts off an odd number of cells", prune_odd_regions},
    Pass{"matching", "removes a pair of cells that lies in no tiling", prune_unmatchable_edges},
    Pass{"deficit", "adds an item that turns each lower bound on a total into an upper bound", add_deficits},
    Pass{"cell-values", "removes a value that breaks a region's rule, given the values left on its other cells",
         prune_by_cell_values},
    Pass{"cell-bounds", "removes a placement whose region misses its total, given the values left on its other cells",
         prune_by_cell_bounds},
    Pass{"forced", "reserves a cell for the domino that cannot avoid it, and a domino for the cell that needs it",
         prune_around_forced},
    Pass{"tray-bounds", "takes the halves of settled cells out of the tray, and bounds each region with the rest",
         prune_by_tray_bounds},
    Pass{"scarcity", "removes a value from a cell when other cells need every half that shows it", prune_scarce_values},
    Pass{"region-fill", "tries every way to fill a small region, and removes a value that is in none",
         prune_by_region_fills},
    Pass{"group-bounds", "bounds a total like cell-bounds, but counts a region, or two paired cells, as one",
         prune_by_group_bounds},
    Pass{"half-count", "counts the halves of a value that each region must take, or has room for",
         prune_by_half_counts},
    Pass{"domino-sets", "reserves a few dominoes for as many cells that no other fits", prune_by_domino_sets},
    Pass{"spares", "adds an item for each value that counts the halves which no cell has claimed yet", add_spares},
    Pass{"weight-bounds", "bounds each weighted item of a bare cover through the items that its options share",
         bound_weights, false},
    Pass{"probe", "removes an option that, once chosen, leaves some item impossible", prune_by_probing, false},
};

}  // namespace

std::span<const Pass> all_passes() { return kPasses; }

}  // namespace pips
