#include "ir/support/format.h"
#include "passes/passes.h"

namespace pips {
namespace {

void match_values(PassContext& context, RegionId region) {
  const Board& board = context.board();
  const auto cells = board.cells_of(region);
  ValueSet shared = board.values();
  for (const CellId cell : cells) shared &= context.values_at(cell);
  // Taken before any removal, which could empty a cell and make it look like the cause.
  std::array<CellId, limits::kPips + 1> lacking;
  for (const CellId cell : cells)
    for (const int value : SetBits{board.values() & ~context.values_at(cell)}) lacking[value] = cell;
  for (const CellId cell : cells)
    context.keep_values(cell, shared, [&](int value) {
      return region_reason(board, region, format("{} cannot be {}", name_of(board, lacking[value]), value));
    });
}

void separate_values(PassContext& context, RegionId region) {
  const Board& board = context.board();
  for (const CellId settled : board.cells_of(region)) {
    const ValueSet taken = context.values_at(settled);
    if (!has_one_bit(taken)) continue;
    for (const CellId cell : board.cells_of(region)) {
      if (cell == settled) continue;
      context.keep_values(cell, ~taken, [&](int value) {
        return region_reason(board, region, format("{} is already {}", name_of(board, settled), value));
      });
    }
  }
}

// A run of n values reaches no further than n - 1 from any of them.
void gather_values(PassContext& context, RegionId region) {
  const Board& board = context.board();
  const auto cells = board.cells_of(region);
  for (const CellId anchor : cells) {
    ValueSet near = context.values_at(anchor);
    for (std::size_t step = 1; step < cells.size() && step <= limits::kPips; ++step) near |= near << 1 | near >> 1;
    for (const CellId cell : cells)
      context.keep_values(cell, near, [&](int value) {
        return region_reason(board, region, format("{} is too far from what {} can be", value, name_of(board, anchor)));
      });
  }
}

// For the rules that some values break wherever they lie.
template <class Fits>
void filter_values(PassContext& context, RegionId region, const char* fault, const Fits& fits) {
  ValueSet allowed = 0;
  for (const int value : SetBits{context.board().values()}) allowed |= fits(value) ? bit(value) : 0;
  for (const CellId cell : context.board().cells_of(region))
    context.keep_values(cell, allowed, [&](int value) {
      return region_reason(context.board(), region, format("{} {}", value, fault));
    });
}

}  // namespace

// A cell can show only the values that its live placements give it. Each rule that is not about a total then narrows
// the values of the region's other cells.
void prune_by_cell_values(PassContext& context) {
  for (const RegionId id : context.board().region_ids()) {
    const Region& region = context.board().region(id);
    if (!context.has_news(context.board().cells_of(id))) continue;
    switch (region.rule) {
      case Rule::equals: match_values(context, id); break;
      case Rule::sequential: gather_values(context, id); [[fallthrough]];
      case Rule::unequal: separate_values(context, id); break;
      case Rule::odd: filter_values(context, id, "is even", [](int value) { return value % 2 != 0; }); break;
      case Rule::even: filter_values(context, id, "is odd", [](int value) { return value % 2 == 0; }); break;
      case Rule::product:
        if (region.target == 0) break;
        filter_values(context, id, "does not divide that",
                      [&](int value) { return value != 0 && region.target % value == 0; });
        break;
      default: break;
    }
  }
}

}  // namespace pips
