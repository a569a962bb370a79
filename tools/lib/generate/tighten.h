#pragma once

#include "pips/check.h"
#include "tools/lib/generate/planter.h"
#include "tools/lib/search/budget.h"

namespace pips {

// A planted solution, and the puzzle around it with every open part as tight as it can be.
struct TightPuzzle {
  Planted planted;
  Puzzle puzzle;
  double expected = 0;      // From expected_solutions.
  std::uint64_t count = 0;  // Of its solutions, grids or families,
  bool exact = false;       // or else it has at least so many.
};

// Looks for a planted solution whose tight puzzle is unique. Every search may throw Stopped.
class Tightener {
 public:
  Tightener(const Givens& givens, Uniqueness unique, RandomGenerator& random, const Budget& budget);

  TightPuzzle around(Planted planted) const;
  // Lifts a few dominoes and lays them anew, one of them on a cell of `focus` if there is any.
  std::optional<Planted> relaid(const Planted& planted, const std::vector<CellId>& focus = {});

  // Local search, which ends when it has gone `patience` steps without a new low.
  std::optional<TightPuzzle> search_from(Planted start, int patience);
  // Tries each with every choice of its open rules that no other outdoes. If these are all the plantings that there
  // are, that is a proof, unless families are counted and cells are open: fewer regions make fewer families.
  std::optional<TightPuzzle> search_among(const std::vector<Planted>& plantings);

  // Walks from one unique puzzle to another, towards the grade, until it is there or has gone `patience` steps with no
  // gain.
  TightPuzzle steer(TightPuzzle unique, Grade wanted, int patience);

  // The one with the lowest count so far.
  const std::optional<TightPuzzle>& best() const { return best_; }

 private:
  void count(TightPuzzle& tight, std::uint64_t limit);
  void descend_until_countable(TightPuzzle& tight);
  std::vector<CellId> unsettled_cells(const TightPuzzle& tight) const;
  bool choose_rules(TightPuzzle& tight, std::span<const RegionId> open);

  const Givens& givens_;
  const Board& board_;
  Uniqueness unique_;
  RandomGenerator& random_;
  const Budget& budget_;
  Planter planter_;
  std::vector<CellId> movable_;
  std::optional<TightPuzzle> best_;
};

}  // namespace pips
