#include "passes/passes.h"

namespace pips {
namespace {

// What a value on a cell says about the halves that its whole region uses.
struct Charge {
  int copies = 1;       // Of the value itself. 0 where the cell is settled, or another cell is charged for it.
  int pair_total = -1;  // If set, one half with the rest of this total as well.

  int halves_of(int wanted, int value) const {
    return (value == wanted ? copies : 0) + (pair_total - value == wanted ? 1 : 0);
  }
};

void charge_region(PassContext& context, RegionId id, std::vector<Charge>& charges, HalfCounts& spare) {
  const Region& region = context.board().region(id);
  std::optional<CellId> first_open;
  int open = 0;
  std::int64_t rest = region.target;
  for (const CellId cell : context.board().cells_of(id)) {
    if (const ValueSet values = context.values_at(cell); has_one_bit(values)) {
      charges[cell].copies = 0;
      --spare[std::countr_zero(values)];
      rest -= std::countr_zero(values);
    } else if (open++ == 0) {
      first_open = cell;
    }
  }
  const bool pair = region.has_exact_total() && open == 2 && rest >= 0 && rest <= 2 * limits::kPips;
  if (!first_open || !(pair || region.all_equal())) return;
  for (const CellId cell : context.board().cells_of(id)) charges[cell].copies = 0;
  charges[*first_open] = pair ? Charge{1, static_cast<int>(rest)} : Charge{open};
}

// The residual, charged the same way, and measured from each cell's own least and largest value so that both of its
// bounds are as tight as they can be.
void add_leftover(PassContext& context, const std::vector<Charge>& charges) {
  const auto least = [&](CellId cell) { return std::countr_zero(context.values_at(cell)); };
  const auto largest = [&](CellId cell) { return 63 - std::countl_zero(context.values_at(cell)); };
  const Zone& residual = context.residual_zone();
  std::int64_t above_least = residual.bounds.low;
  std::int64_t below_largest = -above_least;
  std::vector<CellId> cells;
  cells.reserve(residual.cells.size());
  for (const CellId cell : residual.cells) {
    const int copies = least(cell) == largest(cell) ? 1 : charges[cell].copies;
    if (context.values_at(cell) == 0 || charges[cell].pair_total >= 0) return;  // Run `zero` first.
    above_least -= copies * least(cell);
    below_largest += copies * largest(cell);
    if (charges[cell].copies > 0) cells.push_back(cell);
  }
  if (cells.size() < 2) return;
  context.add_implied_item({ItemRole::Type::leftover}, cells, {above_least, above_least},
                           [&](CellId cell, int value) { return charges[cell].copies * (value - least(cell)); });
  context.add_implied_item({ItemRole::Type::leftover_deficit}, cells, {0, below_largest},
                           [&](CellId cell, int value) { return charges[cell].copies * (largest(cell) - value); });
}

}  // namespace

// The board shows each value exactly as often as the tray has it. Said cell by cell, that adds nothing to the domino
// items. But a settled cell can be charged before the search starts, and an equals region or a sum of two cells can be
// charged in full to one cell, so an engine sees a value run out long before it reaches the cells that need it.
void add_spares(PassContext& context) {
  const Board& board = context.board();
  std::vector<Charge> charges(board.cell_count());
  HalfCounts spare = halves_in_tray(board);
  for (const RegionId region : board.region_ids()) charge_region(context, region, charges, spare);
  add_leftover(context, charges);

  std::vector<CellId> charged;
  charged.reserve(board.cell_count());
  for (const CellId cell : board.cell_ids())
    if (charges[cell].copies > 0) charged.push_back(cell);
  if (charged.empty() || charged.size() == board.cell_count()) return;
  for (const int wanted : SetBits{board.values()}) {
    // A pair that uses the value whichever way it is filled, as 11 uses a 6, is charged for it in advance too.
    const auto in_advance = [&](CellId cell) {
      const int other = charges[cell].pair_total - wanted;
      const bool possible = other >= 0 && other <= limits::kPips && other != wanted;
      return possible && (context.values_at(cell) & ~bit(wanted) & ~bit(other)) == 0 ? 1 : 0;
    };
    int left = spare[wanted];
    for (const CellId cell : charged) left -= in_advance(cell);
    context.add_implied_item({ItemRole::Type::spare, 0, wanted}, charged, {left, left}, [&](CellId cell, int value) {
      return charges[cell].halves_of(wanted, value) - in_advance(cell);
    });
  }
}

}  // namespace pips
