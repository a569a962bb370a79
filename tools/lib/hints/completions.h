#pragma once

#include <optional>
#include <vector>

#include "tools/lib/hints/candidates.h"
#include "tools/lib/search/ask.h"

namespace pips {

// Solutions met so far. Those that still fit a later position spare it searches.
using KnownSolutions = std::vector<Options>;

// The ways to finish a position. They tell which cases are worth trying and which moves are safe; no argument rests on
// them. Each question is answered when it is first asked, and may throw Stopped.
class Completions {
 public:
  // Takes the candidates as they are now.
  Completions(const Candidates& candidates, KnownSolutions& known, const Budget& budget);

  bool exist();
  // True only if no domino is forced. It is quick, and meant for boards that are too large for a diagram.
  bool are_plainly_loose();
  // Those of the facts that hold in every one.
  std::vector<Fact> confirmed_among(std::vector<Fact> facts);

  // For the rest, they exist.

  // Unless there are too many to hold, or the board is too large.
  const std::optional<Count>& count();
  // Whether one is known to agree with a Shows, Paired or Lies. All are known if they could be counted.
  bool admit(const Fact& fact);
  // A domino that lies on the same open cells in all of them.
  std::optional<Spot> forced_spot();
  // The share of the candidates that are in one: the chance that a guess is right. 1 where they were not counted.
  double safe_share();
  // A placement that keeps as many of them as are known, on the cell or anywhere.
  Placement safest(std::optional<CellId> cell = {});

 private:
  struct Use {
    Placement placement;
    Count completions;  // At least.
  };

  Module module_without(const std::vector<Fact>& facts, Task task) const;
  bool find_one(const Module& module);
  void tally();
  bool varies_among_known(const Spot& spot) const;

  const Board& board_;
  Candidates::State given_;
  KnownSolutions& known_;
  const Budget& budget_;
  bool tallied_ = false;
  std::optional<Count> count_;
  std::vector<Use> uses_;  // On open cells.
};

}  // namespace pips
