#include "passes/passes.h"

namespace pips {
namespace {

using BrokenBy = RuleBroken::By;

void match_values(PassContext& context, RegionId region) {
  const Board& board = context.board();
  const auto cells = board.cells_of(region);
  // Taken before any removal, which could empty a cell and make it look like the cause.
  std::array<Shows, limits::kPips + 1> lacking;
  ValueSet shared = board.values();
  for (const CellId cell : cells) {
    const ValueSet values = context.values_at(cell);
    for (const int value : SetBits{board.values() & ~values}) lacking[value] = {cell, values};
    shared &= values;
  }
  for (const CellId cell : cells)
    context.keep_values(cell, shared, [&](int value) {
      const Shows& other = lacking[value];
      return Reason{RuleBroken{region, BrokenBy::mismatch, other.cell}, Shows{cell, other.values}, {other}};
    });
}

void separate_values(PassContext& context, RegionId region) {
  const Board& board = context.board();
  for (const CellId settled : board.cells_of(region)) {
    const ValueSet taken = context.values_at(settled);
    if (!has_one_bit(taken)) continue;
    for (const CellId cell : board.cells_of(region)) {
      if (cell == settled) continue;
      context.keep_values(cell, ~taken, [&](int) {
        return Reason{RuleBroken{region, BrokenBy::repeat, settled}, Shows{cell, ~taken}, {Shows{settled, taken}}};
      });
    }
  }
}

// A run of n values reaches no further than n - 1 from any of them.
void gather_values(PassContext& context, RegionId region) {
  const Board& board = context.board();
  const auto cells = board.cells_of(region);
  for (const CellId anchor : cells) {
    const ValueSet values = context.values_at(anchor);
    ValueSet near = values;
    for (std::size_t step = 1; step < cells.size() && step <= limits::kPips; ++step) near |= near << 1 | near >> 1;
    for (const CellId cell : cells)
      context.keep_values(cell, near, [&](int) {
        return Reason{RuleBroken{region, BrokenBy::distance, anchor}, Shows{cell, near}, {Shows{anchor, values}}};
      });
  }
}

// For the rules that some values break wherever they lie.
void filter_values(PassContext& context, RegionId id) {
  const Region& region = context.board().region(id);
  const ValueSet allowed =
      bits_where(context.board().values(), [&](int value) { return region.info().allows(value, region.target); });
  for (const CellId cell : context.board().cells_of(id))
    context.keep_values(cell, allowed, [&](int) {
      return Reason{RuleBroken{id, BrokenBy::value}, Shows{cell, allowed}};
    });
}

}  // namespace

// A cell can show only the values that its live placements give it. Each rule that is not about a total then narrows
// the values of the region's other cells.
void prune_by_cell_values(PassContext& context) {
  for (const RegionId id : context.board().region_ids()) {
    const RuleInfo& rule = context.board().region(id).info();
    if (!context.has_news(context.board().cells_of(id))) continue;
    if (rule.all_equal) match_values(context, id);
    if (rule.consecutive) gather_values(context, id);
    if (rule.all_different) separate_values(context, id);
    if (rule.allows != nullptr) filter_values(context, id);
  }
}

}  // namespace pips
