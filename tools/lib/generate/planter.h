#pragma once

#include "ir/support/random_generator.h"
#include "tools/lib/generate/givens.h"

namespace pips {

// Lays dominoes that keep to the givens, by randomized backtracking. It gives up early and so proves nothing, but
// it relays a few dominoes in far less time than an engine takes to set up, and a seed gives the same on any engine.
class Planter {
 public:
  Planter(const Givens& givens, RandomGenerator& random);

  // Covers the bare cells, and returns whether it managed within so many nodes. If not, they stay bare.
  bool fill(Planted& planted, int nodes);

 private:
  struct Choice {
    Link link;
    Domino domino;  // Its first half goes on the cell that is branched on.
  };
  struct Border {
    int uses = 0;
    Domino domino{};
  };

  bool take_stock();
  bool search();
  std::optional<CellId> scarcest_cell() const;
  void list_choices(CellId cell);
  bool is_left(Domino domino) const;
  bool keeps_asymmetry(const Choice& choice) const;
  void count_in(const Choice& choice, int change);
  bool show(CellId cell, int value);
  void hide(CellId cell);
  ValueSet values_that_fit(RegionId id);
  Domino along_border(const Choice& choice) const;
  bool is_bare(CellId cell) const { return planted_->values[cell] == Planted::kBare; }

  const Givens& givens_;
  const Board& board_;
  RandomGenerator& random_;
  Planted* planted_ = nullptr;
  int nodes_left_ = 0;
  std::vector<CellId> to_cover_;
  std::vector<int> laid_;  // For each kind.
  int open_dominoes_ = 0;  // Those that may still come from outside the tray.
  std::vector<Border> borders_;
  std::vector<std::vector<int>> shown_;  // For each region,
  std::vector<ValueSet> fitting_;        // and what its next cell may show.
  std::vector<Choice> choices_;          // Of every level of the search.
};

}  // namespace pips
