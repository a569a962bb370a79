#include "passes/context.h"

namespace pips {

PassContext::PassContext(Module& module, std::vector<Removal>* removals) : module_(module), removals_(removals) {
  if (!module.board) return;
  blocks_ = TileBlock::of(board());
  values_.assign(board().cell_count(), kUnknown);
  stamps_.resize(board().cell_count());
}

bool PassContext::run(const Pass& pass) {
  pass_ = &pass;
  removed_any_ = false;
  const std::size_t items_before = cover().item_count();
  pass.run(*this);
  return removed_any_ || cover().item_count() != items_before;
}

void PassContext::restore(const OptionSet& options) {
  module_.cover.restore(options);
  std::ranges::fill(values_, kUnknown);
}

void PassContext::erase(OptionId first, std::uint64_t options) {
  module_.cover.remove_window(first, options);
  removed_any_ = true;
  if (!module_.board) return;
  for (const CellId cell : board().edges()[board().edge_of(first)]) values_[cell] = kUnknown;
}

ValueSet PassContext::find_values_at(CellId cell) {
  ValueSet values = 0;
  for (const TileBlock& block : blocks_) {
    std::uint64_t as_first = 0;
    std::uint64_t as_second = 0;
    for (const Link& link : board().links(cell)) {
      const std::uint64_t tiles = live_tiles(link.edge, block);
      as_first |= link.side == 0 ? tiles : 0;
      as_second |= link.side == 0 ? 0 : tiles;
    }
    for (int value = 0; value <= board().top(); ++value) {
      const std::uint64_t tiles = (as_first & block.with_value(0, value)) | (as_second & block.with_value(1, value));
      values |= ValueSet{tiles != 0} << value;
    }
  }
  return values_[cell] = values;
}

}  // namespace pips
