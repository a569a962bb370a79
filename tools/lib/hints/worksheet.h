#pragma once

#include <vector>

#include "passes/context.h"
#include "tools/lib/hints/layout.h"

namespace pips {

// A position and the placements that have not been ruled out in it, for the passes to work on. A domino on the board
// is the one live option on its cells.
class Worksheet {
 public:
  struct State {
    OptionSet options;
    Layout layout;
  };

  // The empty board, without the placements that would break a rule at once.
  explicit Worksheet(const Puzzle& puzzle);
  Worksheet(const Worksheet&) = delete;
  Worksheet& operator=(const Worksheet&) = delete;

  const Module& module() const { return module_; }
  const Board& board() const { return *module_.board; }
  const OptionSet& options() const { return module_.cover.options(); }
  const Layout& layout() const { return layout_; }
  PassContext& context() { return context_; }

  State save() const { return {options(), layout_}; }
  void restore(const State& state);

  // Removes what the fact rules out. A domino that lies somewhere counts as laid, though the passes may still
  // see it both ways round.
  void learn(const Fact& fact);
  // Lays a live placement, and also removes those that would now break a rule at once.
  void place(const Placement& placement);

  // Calls `visit(placement)` for each live placement on the edge.
  template <class Visit>
  void for_each_on(EdgeId edge, const Visit& visit) const {
    for (const TileBlock& block : context_.blocks())
      for (const int index : SetBits{context_.live_tiles(edge, block)})
        visit(Placement{block.tile(index).kind, board().edges()[edge], block.tile(index).values});
  }

 private:
  void remove_rule_breakers(RegionId region);

  Module module_;
  PassContext context_;
  Layout layout_;
};

// The placements on open cells among `options` for which `wanted(placement)` holds.
template <class Wanted>
std::vector<Placement> open_placements(const Layout& layout, const OptionSet& options, const Wanted& wanted) {
  std::vector<Placement> found;
  for (const OptionId option : options) {
    const Placement placement = layout.board().placement(option);
    if (layout.is_open(placement.cells[0]) && wanted(placement)) found.push_back(placement);
  }
  return found;
}

// The placements among `options` that cover the cell.
std::vector<Placement> placements_on(const Board& board, const OptionSet& options, CellId cell);

}  // namespace pips
