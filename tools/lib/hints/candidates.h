#pragma once

#include "passes/context.h"
#include "tools/lib/hints/layout.h"

namespace pips {

// A position and the placements that have not been ruled out in it, for the passes to work on. A domino on the board
// is the one live option on its cells. The options have no entries, which no pass of the ladder reads.
class Candidates {
 public:
  struct State {
    OptionSet options;
    Layout layout;
  };

  // The empty board, without the placements that a region visibly has no use for. The puzzle outlives it.
  explicit Candidates(const Puzzle& puzzle);
  Candidates(const Candidates&) = delete;
  Candidates& operator=(const Candidates&) = delete;

  const Module& module() const { return module_; }
  const Board& board() const { return *module_.board; }
  const OptionSet& options() const { return module_.cover.options(); }
  const Layout& layout() const { return layout_; }
  PassContext& context() { return context_; }
  const PassContext& context() const { return context_; }

  State save() const { return {options(), layout_}; }
  void restore(const State& state);

  // Removes what the fact rules out. A domino that lies somewhere is laid, if it does not matter which way round.
  void learn(const Fact& fact);
  // Lays a domino on open cells, and also removes the placements that then visibly do not fit.
  void place(const Placement& placement) { place_all({&placement, 1}); }
  void place_all(std::span<const Placement> placements);

  // Calls `visit(placement)` for each live placement on the edge.
  template <class Visit>
  void for_each_on(EdgeId edge, const Visit& visit) const {
    for (const TileBlock& block : context_.blocks())
      for (const int index : SetBits{context_.live_tiles(edge, block)})
        visit(Placement{block.tile(index).kind, board().edges()[edge], block.tile(index).values});
  }

 private:
  void lay(const Placement& placement);
  void remove_misfits(RegionId region, ValueSet in_tray);

  Module module_;
  PassContext context_;
  Layout layout_;
};

}  // namespace pips
