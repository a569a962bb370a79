#include "passes/passes.h"

namespace pips {
namespace {

// Hands each cell one of the tray's halves, of a value that the cell can show.
class Allotment {
 public:
  explicit Allotment(PassContext& context) : spare_(halves_in_tray(context.board())) {
    cells_.reserve(context.board().cell_count());
    for (const CellId cell : context.board().cell_ids()) cells_.push_back({context.values_at(cell), kNoValue});
    in_stock_ = context.board().values();
    // Settled cells go first, which saves moving others out of their way.
    for (const bool settled : {true, false}) {
      for (Claim& claim : cells_) {
        ValueSet tried = 0;
        if (has_one_bit(claim.values) != settled || serve(claim, tried)) continue;
        overdrawn_ = tried;
        return;
      }
    }
  }

  // If some cell goes without: values to which more cells are confined than the tray has halves for.
  std::optional<ValueSet> overdrawn() const { return overdrawn_; }
  int value_of(CellId cell) const { return cells_[cell].value; }
  ValueSet values_of(CellId cell) const { return cells_[cell].values; }

 private:
  static constexpr int kNoValue = -1;
  struct Claim {
    ValueSet values;
    int value;
  };

  bool serve(Claim& claim, ValueSet& tried) {
    if (const ValueSet ready = claim.values & in_stock_; ready != 0) {
      claim.value = std::countr_zero(ready);
      if (--spare_[claim.value] == 0) in_stock_ &= ~bit(claim.value);
      return true;
    }
    const ValueSet wanted = claim.values & ~tried;
    tried |= wanted;
    for (Claim& holder : cells_) {
      const int held = holder.value;
      if (held == kNoValue || (wanted & bit(held)) == 0 || (holder.values & ~tried) == 0 || !serve(holder, tried))
        continue;
      claim.value = held;
      return true;
    }
    return false;
  }

  HalfCounts spare_;
  ValueSet in_stock_ = 0;
  std::vector<Claim> cells_;
  std::optional<ValueSet> overdrawn_;
};

Reason explain_scarcity(const Board& board, const Allotment& allotment, ValueSet used_up, const Fact& fact) {
  HalfCount count{used_up, halves_among(halves_in_tray(board), used_up), {}};
  for (const CellId cell : board.cell_ids())
    if ((allotment.values_of(cell) & ~used_up) == 0) count.shares.push_back({{cell}, 1});
  Reason reason{count, fact};
  for (const Share& share : count.shares) reason.rest_on(board, share.cells[0], used_up);
  return reason;
}

}  // namespace

// If as many cells are confined to some values as the tray has halves that show them, no other cell can have one.
// All such sets of values are found from one allotment of halves to cells: a cell can switch to another value only
// if a chain of switches, starting with a cell that holds that value, frees the half that it needs.
void prune_scarce_values(PassContext& context) {
  const Board& board = context.board();
  const Allotment allotment(context);
  if (const std::optional<ValueSet> overdrawn = allotment.overdrawn())
    return context.remove_all([&] { return explain_scarcity(board, allotment, *overdrawn, Impossible{}); });

  std::array<ValueSet, limits::kPips + 1> leads_to{};
  for (const CellId cell : board.cell_ids()) leads_to[allotment.value_of(cell)] |= allotment.values_of(cell);
  for (const int via : SetBits{board.values()})
    for (const int from : SetBits{board.values()})
      leads_to[from] |= (leads_to[from] & bit(via)) != 0 ? leads_to[via] : 0;

  std::array<ValueSet, limits::kPips + 1> led_from{};
  for (const int from : SetBits{board.values()})
    for (const int to : SetBits{leads_to[from]}) led_from[to] |= bit(from);
  for (const CellId cell : board.cell_ids())
    context.keep_values(cell, led_from[allotment.value_of(cell)], [&](int value) {
      return explain_scarcity(board, allotment, leads_to[value], Shows{cell, ~leads_to[value]});
    });
}

}  // namespace pips
