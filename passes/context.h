#pragma once

#include <functional>
#include <vector>

#include "ir/module_builder.h"
#include "ir/support/stop.h"
#include "passes/pass.h"
#include "passes/reason.h"
#include "passes/tile_block.h"
#include "passes/zone.h"

namespace pips {

// A state of knowledge for the passes to argue from. The values and edges may lag behind the placements, as a person's
// pencil marks do.
struct Marks {
  std::span<const std::uint64_t> tiles;   // A word for each edge of the first block, then of the second, and so on.
  std::span<const ValueSet> values;       // By cell.
  std::span<const std::uint64_t> edges;   // Not 0 where the two cells may pair.
  std::span<const std::uint32_t> change;  // By cell: when it last lost a value, an edge or a placement, from 1.
};

// What a pass sees of a module, and its only way to change it. Each removal comes with a function that gives the
// reason, which is called only if somebody is recording.
class PassContext {
 public:
  // With `only`, the removals of other options are not recorded.
  PassContext(Module& module, std::vector<Removal>* removals, const OptionSet* only = nullptr);
  PassContext(const PassContext&) = delete;
  PassContext& operator=(const PassContext&) = delete;

  // Returns whether the pass changed the module. Throws Stopped, which leaves the module unfit for use.
  bool run(const Pass& pass);
  // For a pass's long loops. On a small module no pass is long, and the clock is never read.
  void poll() const {
    if (is_large_) [[unlikely]]
      poll_stop();
  }

  const Module& module() const { return module_; }
  // To add items, and their entries. Options go only through the calls below.
  Module& module_to_extend() { return module_; }
  const Pass& pass() const { return *pass_; }  // The running one.
  const Cover& cover() const { return module_.cover; }

  // For those who try an assumption and take it back.
  void restore(const OptionSet& options);
  // Puts marks in place of the module's options, until the next restore(). They must outlive the surveys.
  void read_marks(const Marks& marks);
  // What the pass concludes from the marks, which stay as they are. It may skip cells with no change after `since`.
  std::vector<Reason> survey(const Pass& pass, std::uint32_t since);
  // What the passes that bound totals argue about. A person turns to the residual only when all else fails.
  enum class Focus : std::uint8_t { all, regions, residual };
  void set_focus(Focus focus) { focus_ = focus; }
  Focus focus() const { return focus_; }

  // `explain()` gives the Reason.
  template <class Explain>
  void remove(OptionId option, const Explain& explain) {
    if (!cover().options().contains(option)) return;
    if (is_watched_) [[unlikely]]
      record_option(option, std::cref(explain));
    erase(option);
  }

  // The rest is for passes that need a board. There, `explain(placement)` gives a Reason, which also serves for the
  // next placements that its fact rules out.

  const Board& board() const { return *module_.board; }
  std::span<const TileBlock> blocks() const { return blocks_; }
  std::span<const Zone> region_zones() const { return {zones_.data(), zones_.size() - 1}; }
  const Zone& residual_zone() const { return zones_.back(); }
  // Those in focus, the residual last.
  std::span<const Zone> zones() const {
    return focus_ == Focus::all ? zones_ : focus_ == Focus::regions ? region_zones() : std::span(zones_).last(1);
  }

  // A pass need not argue again from what has stayed as it was. These tell whether one of the cells has lost a
  // placement since the running pass last began, and whether some edge has lost its last one since that pass last
  // ended. Both hold in a first run.
  bool has_news(std::span<const CellId> cells) const {
    return std::ranges::any_of(cells, [&](CellId cell) { return cells_[cell].changed_in >= previous_run_; });
  }
  bool has_lost_edge() const { return previous_run_ == 0 || edge_lost_in_ > previous_run_; }

  std::uint64_t live_tiles(EdgeId edge, const TileBlock& block) const { return block.live_on(edge); }
  bool is_live(EdgeId edge) const {
    return std::ranges::any_of(blocks_, [&](const TileBlock& block) { return live_tiles(edge, block) != 0; });
  }
  bool may_pair(EdgeId edge) const { return marked_edges_.empty() ? is_live(edge) : marked_edges_[edge] != 0; }
  // The values that some live placement puts on the cell.
  ValueSet values_at(CellId cell) { return cells_[cell].stale ? find_values_at(cell) : cells_[cell].values; }

  template <class Explain>
  void remove_tiles(EdgeId edge, const TileBlock& block, std::uint64_t tiles, const Explain& explain) {
    tiles &= live_tiles(edge, block);
    if (tiles == 0) return;
    if (is_watched_ && !record_tiles(edge, block, tiles, std::cref(explain))) [[unlikely]]
      return;
    erase(edge, block.first(), tiles);
  }

  // For these two it is `explain()`.
  template <class Explain>
  void remove_edge(EdgeId edge, const Explain& explain) {
    if (is_watched_ && !record_edge(edge, std::cref(explain))) [[unlikely]]
      return;
    for (const TileBlock& block : blocks_)
      if (const std::uint64_t tiles = live_tiles(edge, block); tiles != 0) erase(edge, block.first(), tiles);
  }
  template <class Explain>
  void remove_all(const Explain& explain) {
    for (const EdgeId edge : board().edge_ids()) remove_edge(edge, explain);
  }

  // Removes the edge's placements for which `doomed(tile)` holds.
  template <class Doomed, class Explain>
  void remove_if(EdgeId edge, const Doomed& doomed, const Explain& explain) {
    poll();
    for (const TileBlock& block : blocks_) {
      std::uint64_t tiles = 0;
      for (const int index : SetBits{live_tiles(edge, block)})
        tiles |= std::uint64_t{doomed(block.tile(index))} << index;
      remove_tiles(edge, block, tiles, explain);
    }
  }

  // Removes the placements that put any other value on the cell. Here it is `explain(value)`, whose fact is a Shows.
  template <class Explain>
  void keep_values(CellId cell, ValueSet allowed, const Explain& explain) {
    const ValueSet doomed = values_at(cell) & ~allowed;
    if (doomed == 0) return;
    if (is_watched_ && !record_values(cell, doomed, std::cref(explain))) [[unlikely]]
      return;
    erase(cell, doomed);
  }

  // Removes what the fact rules out, with no record.
  void assume(const Fact& fact);

  // Adds an item that every solution satisfies, unless it is there already. A half on one of the cells weighs
  // `weight_of(cell, value)` on it.
  template <class WeightOf>
  void add_implied_item(ItemRole role, std::span<const CellId> cells, TotalBounds bounds, const WeightOf& weight_of);

  // Calls `visit(link, inside)` once for each edge with a cell among `cells`, as that cell sees it. `inside` says
  // whether the other cell is among them too.
  template <class Visit>
  void for_each_edge_touching(std::span<const CellId> cells, const Visit& visit) {
    ++stamp_;
    for (const CellId cell : cells) cells_[cell].stamp = stamp_;
    for (const CellId cell : cells) {
      for (const Link& link : board().links(cell)) {
        const bool inside = cells_[link.other].stamp == stamp_;
        if (!inside || link.side == 0) visit(link, inside);
      }
    }
  }

 private:
  struct CellState {
    ValueSet values = 0;
    bool stale = true;             // It may have lost some of those values.
    ValueSet weighty = 0;          // In add_implied_item, its values that weigh something.
    std::uint32_t stamp = 0;       // In for_each_edge_touching, marks the cells.
    std::uint32_t changed_in = 0;  // The last run in which it lost a placement.
  };

  struct LastRun {
    const Pass* pass;
    Focus focus;
    std::uint32_t run;
  };

  // Those that return something say whether to go on and erase, which a survey does not.
  void record_option(OptionId option, const std::function<Reason()>& explain);
  bool record_tiles(EdgeId edge, const TileBlock& block, std::uint64_t tiles,
                    const std::function<Reason(const Placement&)>& explain);
  bool record_edge(EdgeId edge, const std::function<Reason()>& explain);
  bool record_values(CellId cell, ValueSet doomed, const std::function<Reason(int)>& explain);
  std::uint64_t asked_among(EdgeId edge, const TileBlock& block, std::uint64_t tiles) const;

  void read_live_options();
  void erase(OptionId option);
  void erase(EdgeId edge, TileId first_of_block, std::uint64_t tiles);
  void erase(CellId cell, ValueSet values);
  ValueSet find_values_at(CellId cell);

  Module& module_;
  std::vector<Removal>* removals_;
  const OptionSet* only_;
  std::vector<Reason>* surveyed_ = nullptr;
  bool is_watched_;  // By either.
  std::span<const std::uint64_t> marked_edges_;
  bool is_large_;
  const Pass* pass_ = nullptr;
  bool removed_any_ = false;
  Focus focus_ = Focus::all;
  std::vector<TileBlock> blocks_;
  std::optional<ModuleBuilder> builder_;
  std::optional<Residual> residual_;
  std::vector<Zone> zones_;
  std::vector<CellState> cells_;
  std::uint32_t stamp_ = 0;

  // Runs of passes are numbered from 1.
  std::uint32_t run_ = 0;
  std::uint32_t previous_run_ = 0;  // Of the running pass, or 0.
  std::uint32_t edge_lost_in_ = 0;
  std::vector<LastRun> last_runs_;
};

template <class WeightOf>
void PassContext::add_implied_item(ItemRole role, std::span<const CellId> cells, TotalBounds bounds,
                                   const WeightOf& weight_of) {
  if (module_.find_item(role)) return;
  ModuleBuilder& builder = builder_ ? *builder_ : builder_.emplace(module_);
  const std::size_t first = module_.cover.item_count();
  const ItemId item = builder.add_primary(role, bounds.low, bounds.high);
  module_.cover.mark_implied(first, module_.cover.item_count());
  for (const CellId cell : cells) {
    ValueSet weighty = 0;
    for (const int value : SetBits{values_at(cell)}) weighty |= ValueSet{weight_of(cell, value) != 0} << value;
    cells_[cell].weighty = weighty;
  }
  for_each_edge_touching(cells, [&](const Link& link, bool inside) {
    poll();
    const CellId cell = board().edges()[link.edge][link.side];
    for (const TileBlock& block : blocks_) {
      const std::uint64_t weighty = block.with_values(link.side, cells_[cell].weighty) |
                                    (inside ? block.with_values(1, cells_[link.other].weighty) : 0);
      for (const int index : SetBits{live_tiles(link.edge, block) & weighty}) {
        const auto& values = block.tile(index).values;
        builder.add_weight(board().option_of(link.edge, TileId(block.first() + index)), item,
                           weight_of(cell, values[link.side]) + (inside ? weight_of(link.other, values[1]) : 0));
      }
    }
  });
}

}  // namespace pips
