#pragma once

#include <vector>

#include "ir/module_builder.h"
#include "passes/pass.h"
#include "passes/tile_block.h"

namespace pips {

// What a pass sees of a module, and its only way to change it. Each removal comes with a function that gives the
// reason, which is called only if somebody is recording.
class PassContext {
 public:
  PassContext(Module& module, std::vector<Removal>* removals);

  // Returns whether the pass changed the module.
  bool run(const Pass& pass);

  const Module& module() const { return module_; }
  const Cover& cover() const { return module_.cover; }

  // For those who try an assumption and take it back.
  void restore(const OptionSet& options);
  void record_into(std::vector<Removal>* removals) { removals_ = removals; }
  // Whether the passes that bound totals also bound the residual, which a person does only when all else fails.
  bool bounds_residual() const { return bounds_residual_; }
  void set_bounds_residual(bool wanted) { bounds_residual_ = wanted; }

  // `explain()` gives the Reason.
  template <class Explain>
  void remove(OptionId option, const Explain& explain) {
    remove_window(option, 1, [&](OptionId) { return explain(); });
  }

  // The rest is for passes that need a board. There, `explain(placement)` gives the Reason.

  const Board& board() const { return *module_.board; }
  std::span<const TileBlock> blocks() const { return blocks_; }

  std::uint64_t live_tiles(EdgeId edge, const TileBlock& block) const {
    return cover().options().window(board().option_of(edge, block.first())) & block.all();
  }
  bool is_live(EdgeId edge) const {
    return std::ranges::any_of(blocks_, [&](const TileBlock& block) { return live_tiles(edge, block) != 0; });
  }
  // The values that some live placement puts on the cell.
  ValueSet values_at(CellId cell) { return values_[cell] != kUnknown ? values_[cell] : find_values_at(cell); }

  template <class Explain>
  void remove_tiles(EdgeId edge, const TileBlock& block, std::uint64_t tiles, const Explain& explain) {
    remove_window(board().option_of(edge, block.first()), tiles,
                  [&](OptionId option) { return explain(board().placement(option)); });
  }

  template <class Explain>
  void remove_edge(EdgeId edge, const Explain& explain) {
    for (const TileBlock& block : blocks_) remove_tiles(edge, block, block.all(), explain);
  }

  // Removes the edge's placements for which `doomed(tile)` holds.
  template <class Doomed, class Explain>
  void remove_if(EdgeId edge, const Doomed& doomed, const Explain& explain) {
    for (const TileBlock& block : blocks_) {
      std::uint64_t tiles = 0;
      for (const int index : SetBits{live_tiles(edge, block)})
        tiles |= std::uint64_t{doomed(block.tile(index))} << index;
      remove_tiles(edge, block, tiles, explain);
    }
  }

  // Removes the placements that put any other value on the cell. Here it is `explain(value)`.
  template <class Explain>
  void keep_values(CellId cell, ValueSet allowed, const Explain& explain) {
    const ValueSet doomed = values_at(cell) & ~allowed;
    if (doomed == 0) return;
    for (const Link& link : board().links(cell))
      for (const TileBlock& block : blocks_)
        remove_tiles(link.edge, block, block.with_values(link.side, doomed), [&](const Placement& placement) {
          Reason reason = explain(placement.values[link.side]);
          reason.narrowing = {cell, allowed};
          return reason;
        });
  }

  // Adds an item that every solution satisfies, unless it is there already. A half on one of the cells weighs
  // `weight_of(cell, value)` on it.
  template <class WeightOf>
  void add_implied_item(ItemRole role, std::span<const CellId> cells, TotalBounds bounds, const WeightOf& weight_of);

  // Calls `visit(link, inside)` once for each edge with a cell among `cells`, as that cell sees it. `inside` says
  // whether the other cell is among them too.
  template <class Visit>
  void for_each_edge_touching(std::span<const CellId> cells, const Visit& visit) {
    ++stamp_;
    for (const CellId cell : cells) stamps_[cell] = stamp_;
    for (const CellId cell : cells) {
      for (const Link& link : board().links(cell)) {
        const bool inside = stamps_[link.other] == stamp_;
        if (!inside || link.side == 0) visit(link, inside);
      }
    }
  }

 private:
  static constexpr ValueSet kUnknown = ~ValueSet{0};

  template <class Explain>
  void remove_window(OptionId first, std::uint64_t options, const Explain& explain) {
    options &= cover().options().window(first);
    if (options == 0) return;
    if (removals_ != nullptr) [[unlikely]]
      record(first, options, explain);
    erase(first, options);
  }

  template <class Explain>
  [[gnu::cold, gnu::noinline]] void record(OptionId first, std::uint64_t options, const Explain& explain) {
    for (const int index : SetBits{options})
      removals_->push_back({OptionId(first + index), pass_, explain(OptionId(first + index))});
  }

  void erase(OptionId first, std::uint64_t options);
  ValueSet find_values_at(CellId cell);

  Module& module_;
  std::vector<Removal>* removals_;
  const Pass* pass_ = nullptr;
  bool removed_any_ = false;
  bool bounds_residual_ = true;
  std::vector<TileBlock> blocks_;
  std::vector<ValueSet> values_;
  std::vector<std::uint32_t> stamps_;
  std::uint32_t stamp_ = 0;
};

template <class WeightOf>
void PassContext::add_implied_item(ItemRole role, std::span<const CellId> cells, TotalBounds bounds,
                                   const WeightOf& weight_of) {
  if (module_.find_item(role)) return;
  ModuleBuilder builder(module_);
  const ItemId item = builder.add_primary(role, bounds.low, bounds.high);
  for_each_edge_touching(cells, [&](const Link& link, bool inside) {
    const CellId cell = board().edges()[link.edge][link.side];
    for (const TileBlock& block : blocks_) {
      for (const int index : SetBits{live_tiles(link.edge, block)}) {
        const auto& values = block.tile(index).values;
        builder.add_weight(board().option_of(link.edge, TileId(block.first() + index)), item,
                           weight_of(cell, values[link.side]) + (inside ? weight_of(link.other, values[1]) : 0));
      }
    }
  });
}

}  // namespace pips
