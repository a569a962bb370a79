#include "passes/context.h"

#include <utility>

namespace pips {
namespace {

constexpr std::size_t kLargeModule = 4096;  // In options.

}  // namespace

PassContext::PassContext(Module& module, std::vector<Removal>* removals, const OptionSet* only)
    : module_(module),
      removals_(removals),
      only_(only),
      is_watched_(removals != nullptr),
      is_large_((module.board ? module.board->option_count() : module.cover.option_id_count()) > kLargeModule) {
  if (!module.board) return;
  blocks_ = TileBlock::of(board());
  cells_.resize(board().cell_count());
  read_live_options();
  zones_.reserve(board().puzzle().regions.size() + 1);
  for (const RegionId region : board().region_ids())
    if (const auto bounds = board().total_bounds(region)) zones_.push_back({region, board().cells_of(region), *bounds});
  zones_.push_back(residual_.emplace(board()).zone());
  last_runs_.reserve(all_passes().size());
}

bool PassContext::run(const Pass& pass) {
  poll();
  auto last =
      std::ranges::find_if(last_runs_, [&](const LastRun& run) { return run.pass == &pass && run.focus == focus_; });
  if (last == last_runs_.end()) last = last_runs_.insert(last, {&pass, focus_, 0});
  previous_run_ = std::exchange(last->run, ++run_);
  pass_ = &pass;
  removed_any_ = false;
  const std::size_t items_before = cover().item_count();
  pass.run(*this);
  return removed_any_ || cover().item_count() != items_before;
}

void PassContext::restore(const OptionSet& options) {
  module_.cover.restore(options);
  marked_edges_ = {};
  if (module_.board) read_live_options();
  last_runs_.clear();
}

void PassContext::read_live_options() {
  for (TileBlock& block : blocks_) block.read_live(board(), cover().options());
  std::ranges::fill(cells_, CellState{.values = board().values()});
}

void PassContext::erase(OptionId option) {
  if (module_.board) {
    const std::size_t tile = option % board().tiles().size();
    return erase(board().edge_of(option), TileId(tile - tile % 64), bit(tile % 64));
  }
  module_.cover.remove(option);
  removed_any_ = true;
}

void PassContext::erase(EdgeId edge, TileId first_of_block, std::uint64_t tiles) {
  module_.cover.remove_window(board().option_of(edge, first_of_block), tiles);
  blocks_[first_of_block / 64].erase(edge, tiles);
  removed_any_ = true;
  for (const CellId cell : board().edges()[edge]) {
    cells_[cell].stale = true;
    cells_[cell].changed_in = run_;
  }
  if (!is_live(edge)) edge_lost_in_ = run_;
}

void PassContext::erase(CellId cell, ValueSet values) {
  for (const Link& link : board().links(cell))
    for (const TileBlock& block : blocks_)
      if (const std::uint64_t tiles = block.with_values(link.side, values) & live_tiles(link.edge, block); tiles != 0)
        erase(link.edge, block.first(), tiles);
}

void PassContext::assume(const Fact& fact) {
  const auto* lies = std::get_if<Lies>(&fact);
  std::span<const TileBlock> own_blocks = blocks_;
  while (lies != nullptr && own_blocks.front().of_kind(board().kinds()[lies->spot.placement.kind]) == 0)
    own_blocks = own_blocks.subspan(1);
  own_blocks = own_blocks.first(std::min<std::size_t>(own_blocks.size(), 2));
  for_each_edge_in_reach(board(), fact, [&](EdgeId edge) {
    std::span<const TileBlock> blocks = blocks_;
    // Away from its own cells, a domino rules out only its own tiles.
    if (lies != nullptr && !has_cell(board().edges()[edge], lies->spot.placement.cells[0]) &&
        !has_cell(board().edges()[edge], lies->spot.placement.cells[1]))
      blocks = own_blocks;
    for (const TileBlock& block : blocks) {
      const std::uint64_t live = live_tiles(edge, block);
      const std::uint64_t tiles = live == 0 ? 0 : live & tiles_ruled_out(board(), fact, edge, block);
      if (tiles != 0) erase(edge, block.first(), tiles);
    }
  });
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
    for (const int value : SetBits{cells_[cell].values}) {
      const std::uint64_t tiles = (as_first & block.with_value(0, value)) | (as_second & block.with_value(1, value));
      values |= ValueSet{tiles != 0} << value;
    }
  }
  cells_[cell].stale = false;
  return cells_[cell].values = values;
}

}  // namespace pips
