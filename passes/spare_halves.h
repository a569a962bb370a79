#pragma once

#include "passes/context.h"
#include "passes/tray.h"

namespace pips {

// The tray without the halves that settled cells, those with one value left, have claimed.
class SpareHalves {
 public:
  explicit SpareHalves(PassContext& context) : counts_(halves_in_tray(context.board())) {
    settled_.reserve(context.board().cell_count());
    for (const CellId cell : context.board().cell_ids()) {
      const ValueSet values = context.values_at(cell);
      const int value = std::countr_zero(values);
      const bool claims = has_one_bit(values) && counts_[value] > 0;
      settled_.push_back(claims ? value : kOpen);
      if (claims) --counts_[value];
    }
  }

  bool is_open(CellId cell) const { return settled_[cell] == kOpen; }
  int settled_value(CellId cell) const { return settled_[cell]; }
  const HalfCounts& counts() const { return counts_; }
  int open_among(std::span<const CellId> cells) const {
    return static_cast<int>(std::ranges::count_if(cells, [&](CellId cell) { return is_open(cell); }));
  }

  // Adds a premise for each cell that is settled on one of the values, or is settled and among `cells`.
  void rest_on_claims(Reason& reason, ValueSet values, std::span<const CellId> cells = {}) const {
    for (const CellId cell : IdRange<CellId>{settled_.size()})
      if (!is_open(cell) && ((values & bit(settled_[cell])) != 0 || std::ranges::count(cells, cell) > 0))
        reason.premises.emplace_back(Shows{cell, bit(settled_[cell])});
  }

 private:
  static constexpr int kOpen = -1;
  HalfCounts counts_;
  std::vector<int> settled_;
};

}  // namespace pips
