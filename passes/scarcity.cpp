#include "ir/support/format.h"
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
        if (has_one_bit(claim.values) == settled) complete_ = complete_ && serve(claim, tried);
      }
    }
  }

  bool complete() const { return complete_; }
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
  bool complete_ = true;
};

Reason explain_scarcity(const Board& board, const Allotment& allotment, ValueSet used_up) {
  std::string values;
  for (const int value : SetBits{used_up}) values += format("{}{}", values.empty() ? "" : " or ", value);
  std::vector<CellId> claimants;
  for (const CellId cell : board.cell_ids())
    if ((used_up & bit(allotment.value_of(cell))) != 0) claimants.push_back(cell);
  if (claimants.size() == 1)
    return {format("the tray has one {}, and {} needs it", values, name_of(board, claimants[0])), claimants};
  return {format("the tray has {0} halves that show {1}, and {0} other cells can show nothing else", claimants.size(),
                 values),
          claimants};
}

}  // namespace

// If as many cells are confined to some values as the tray has halves that show them, no other cell can have one.
// All such sets of values are found from one allotment of halves to cells: a cell can switch to another value only
// if a chain of switches, starting with a cell that holds that value, frees the half that it needs.
void prune_scarce_values(PassContext& context) {
  const Board& board = context.board();
  const Allotment allotment(context);
  if (!allotment.complete()) {
    for (const EdgeId edge : board.edge_ids())
      context.remove_edge(edge, [](const Placement&) {
        return Reason{"the tray's halves cannot give every cell a value that it can still show"};
      });
    return;
  }

  std::array<ValueSet, limits::kPips + 1> leads_to{};
  for (const CellId cell : board.cell_ids()) leads_to[allotment.value_of(cell)] |= allotment.values_of(cell);
  for (const int via : SetBits{board.values()})
    for (const int from : SetBits{board.values()})
      leads_to[from] |= (leads_to[from] & bit(via)) != 0 ? leads_to[via] : 0;

  std::array<ValueSet, limits::kPips + 1> led_from{};
  for (const int from : SetBits{board.values()})
    for (const int to : SetBits{leads_to[from]}) led_from[to] |= bit(from);
  for (const CellId cell : board.cell_ids())
    context.keep_values(cell, led_from[allotment.value_of(cell)],
                        [&](int value) { return explain_scarcity(board, allotment, leads_to[value]); });
}

}  // namespace pips
