#pragma once

#include <cstdint>
#include <vector>

#include "ir/puzzle.h"

namespace pips {

// How likely a rule is to hold if each cell shows a half drawn at random from a tray. Sums are taken in fixed point,
// so that a seed leads to the same choices on every platform.
class RuleChances {
 public:
  explicit RuleChances(const std::vector<Domino>& tray);

  double of(Rule rule, std::int64_t target, std::size_t cells);

 private:
  using Chance = std::uint64_t;
  static constexpr int kPoint = 30;
  static constexpr Chance kCertain = Chance{1} << kPoint;

  Chance of_total(const RuleInfo& rule, std::int64_t target, std::size_t cells);
  Chance of_all_equal(std::size_t cells) const;
  Chance of_all_different(std::size_t cells) const;

  std::vector<std::vector<Chance>> totals_;  // For each number of cells so far, of each total.
};

// The first-moment estimate of a puzzle's solutions, up to a factor that depends only on its board.
double expected_solutions(const Puzzle& puzzle, RuleChances& chances);

}  // namespace pips
