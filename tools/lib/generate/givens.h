#pragma once

#include <algorithm>
#include <vector>

#include "ir/board.h"
#include "pips/draft.h"

namespace pips {

// The planted solution: dominoes laid on a board, for a puzzle to be built around.
struct Planted {
  static constexpr int kBare = -1;

  std::vector<CellId> partners;  // For each cell, the other cell of its domino.
  std::vector<int> values;       // For each cell.
};

// No rule minds the order of its cells, so none can break a symmetry of the planted solution: a domino to flip inside a
// region, two unlike ones to swap between the same two regions, or two side by side to lay the other way across their
// square, if its opposite corners are in one region. The last may leave the grid as it is.
enum class Symmetry : std::uint8_t { allowed, squares_only, forbidden };

// A validated draft as tables, with what a planted solution must keep to.
class Givens {
 public:
  // The edges between two regions share a border, as do those inside one. Free cells count as one region, and each
  // open cell as its own.
  struct Crossing {
    int border;
    bool inside;
    bool reversed;  // The edge runs the other way to the border.
  };

  // Dominoes that the tray lacks come from a set with values up to `top`.
  Givens(Draft draft, int top, Symmetry symmetry);

  const Draft& draft() const { return draft_; }
  const Board& board() const { return board_; }
  int top() const { return top_; }
  int largest_value() const { return std::max(top_, board_.top()); }
  Symmetry symmetry() const { return symmetry_; }

  bool is_open(CellId cell) const { return holds_open_cells_[board_.region_of(cell)]; }
  bool is_placed(CellId cell) const { return placed_.values[cell] != Planted::kBare; }
  const Planted& placed() const { return placed_; }
  std::size_t open_dominoes() const { return board_.cell_count() / 2 - draft_.puzzle.dominoes.size(); }
  bool has_open_cells() const { return std::ranges::count(holds_open_cells_, true) > 0; }
  const std::vector<RegionId>& open_rules() const { return open_rules_; }
  bool gives_nothing() const;
  bool leaves_nothing() const { return open_dominoes() == 0 && open_rules_.empty() && !has_open_cells(); }

  // The dominoes that may be laid, each kind once.
  const std::vector<Domino>& kinds() const { return kinds_; }
  std::size_t index_of(Domino domino) const;  // The same either way round, and below index_count().
  std::size_t index_count() const { return copies_.size(); }
  int copies(Domino domino) const { return copies_[index_of(domino)]; }  // In the draft's tray.

  Crossing crossing(EdgeId edge) const { return crossings_[edge]; }
  int border_count() const { return border_count_; }
  // The edges that may not hold a domino when this one does, being across such a square from it.
  const std::vector<EdgeId>& facing(EdgeId edge) const { return facing_[edge]; }

  // The planted dominoes and the draft's regions, with each open rule as the sum that it shows. Each open cell follows
  // with its value given away, as a nameless sum. Regions with a rule or free cells keep their ids, for the draft has
  // its open cells last.
  Puzzle puzzle_around(const Planted& planted) const;

 private:
  void list_kinds();
  int side_of(CellId cell) const;
  void find_borders();
  void find_squares();

  Draft draft_;
  Board board_;
  int top_;
  Symmetry symmetry_;
  std::vector<bool> holds_open_cells_;  // For each region.
  std::vector<RegionId> open_rules_;
  Planted placed_;
  std::vector<Domino> kinds_;
  std::vector<int> copies_;
  std::vector<Crossing> crossings_;
  int border_count_ = 0;
  std::vector<std::vector<EdgeId>> facing_;
};

std::vector<int> values_on(std::span<const CellId> cells, const Planted& planted);
Planted planted_from(const Board& board, std::span<const OptionId> options);

}  // namespace pips
