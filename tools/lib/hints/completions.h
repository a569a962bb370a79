#pragma once

#include <optional>
#include <vector>

#include "tools/lib/hints/worksheet.h"
#include "tools/lib/search/budget.h"

namespace pips {

// Solutions met so far. Those that still fit a later position spare it searches.
using KnownSolutions = std::vector<std::vector<OptionId>>;

// The ways to finish a position, all at once. They tell which cases are worth trying and which moves are safe; no
// argument rests on them.
class Completions {
 public:
  Completions(const Worksheet& sheet, KnownSolutions& known, const Budget& budget);

  bool exist() const { return exist_; }
  // Unless there are too many to hold, or the board is too large.
  const std::optional<Count>& count() const { return count_; }
  // True if no completion agrees with a Shows, Paired or Lies. It may miss that where they could not be counted.
  bool refute(const Fact& fact) const;
  // Whether the same domino covers the open cell, and the same neighbor, in all of them.
  bool force(CellId cell) const { return forced_[cell]; }
  bool force_any() const { return std::ranges::count(forced_, true) > 0; }
  // The share of the live placements that are in one: the chance that a guess is right. 1 where they were not counted.
  double safe_share() const { return count_ ? static_cast<double>(candidates_.size()) / live_count_ : 1; }
  // A placement that keeps as many of them as are known, on the cell or anywhere.
  Placement safest(std::optional<CellId> cell = {}) const;

 private:
  struct Candidate {
    Placement placement;
    Count completions;  // At least.
  };

  void search_for_forced(const Module& module, KnownSolutions& known, const Budget& budget);

  const Layout& layout_;
  std::size_t live_count_;  // On open cells.
  bool exist_ = false;
  std::optional<Count> count_;
  std::vector<Candidate> candidates_;  // Every placement on open cells that is in a completion, and perhaps others.
  std::vector<bool> forced_;
};

// The options of one way to finish, the laid ones too.
std::optional<std::vector<OptionId>> find_completion(const Worksheet& sheet, const Budget& budget);

}  // namespace pips
