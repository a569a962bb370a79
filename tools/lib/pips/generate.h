#pragma once

#include <optional>
#include <vector>

#include "ir/puzzle.h"
#include "pips/search.h"
#include "tools/lib/hints/technique.h"

namespace pips {

inline constexpr int kMostGeneratedDominoes = 120;  // A double-fifteen set has 136.

struct Recipe {
  std::uint64_t seed = 0;
  int dominoes = 12;
  std::vector<Cell> shape{};     // The board, which then gives the number of dominoes. Random if empty.
  std::optional<Grade> grade{};  // Any, if not given.
  std::optional<int> top{};      // The largest value. By default 6, or as much more as distinct dominoes need.
  bool extra_rules = false;      // Product, sequential, odd and even too.
  bool loose = false;  // Any number of solutions above 0 will do. No search is run, so it is quick at any size.
};

struct Generated {
  Puzzle puzzle;
  Solution solution;
  std::optional<Grade> grade;  // Unless it is loose.
};

// A puzzle with exactly one solution. A recipe gives the same one on every platform, whatever order the engines
// search in. Throws an InputError for a recipe that cannot be met, and Stopped.
Generated generate(const Recipe& recipe, const SearchSettings& settings = {});

}  // namespace pips
