#pragma once

#include <optional>
#include <vector>

#include "pips/check.h"
#include "pips/draft.h"
#include "tools/lib/hints/technique.h"

namespace pips {

inline constexpr int kMostGeneratedDominoes = 120;  // A double-fifteen set has 136.
inline constexpr int kMostLooseDominoes = 1000;
inline constexpr int kLargestTop = 63;

struct Recipe {
  std::uint64_t seed = 0;
  int dominoes = 12;
  std::vector<Cell> shape{};     // The board, which then gives the number of dominoes. Random if empty.
  std::optional<Grade> grade{};  // Any, if not given.
  std::optional<int> top{};      // The largest value. By default 6, or as much more as distinct dominoes need.
  bool extra_rules = false;      // Product, sequential, odd and even too.
  bool loose = false;  // Any number of solutions above 0 will do. No search is run, so it is quick at any size.
  Uniqueness unique = Uniqueness::solutions;
};

struct Generated {
  Puzzle puzzle{};
  Solution solution{};
  std::optional<Grade> grade{};  // Unless it is loose, or not unique.
};

// A puzzle with exactly one solution. A recipe gives the same one on every platform, whatever order the engines
// search in. Throws an InputError for a recipe that cannot be met, and Stopped.
Generated generate(const Recipe& recipe, const SearchSettings& settings = {});

// Why a draft has no completion. It is proved.
struct Conflict {
  enum class Cause : std::uint8_t {
    shape,        // The board cannot be tiled.
    no_solution,  // The parts named here cannot all be kept, whatever the rest.
    symmetry,     // They can, but then some dominoes can always be flipped or moved with no half leaving its region.
    ambiguity,    // Every completion was tried, and none is unique. The best has two solutions that differ in `cells`.
  };

  Cause cause;
  std::vector<RegionId> regions{};
  std::vector<std::size_t> placed{};    // Dominoes of the tray that are part of it for where they lie,
  std::vector<std::size_t> dominoes{};  // and for being in the tray at all.
  std::vector<Cell> cells{};            // To mark.
  std::optional<int> top{};             // Set if the proof takes the other dominoes to be distinct, and no larger.
  std::optional<HallViolator> violator{};
};

struct Completion {
  std::optional<Conflict> conflict{};  // If so, there is nothing else.
  Generated made{};                    // The draft's dominoes and regions come first, in their order.
  bool done = false;                   // It meets the recipe. If not, it is the best so far.
  Count count{};                       // Of its solutions, grids or families,
  bool count_is_exact = true;          // or else it has at least so many.
};

inline constexpr std::chrono::seconds kTimeToComplete{10};  // If the settings have no timeout.

// Keeps all that the draft gives, and fills in the rest. The recipe's `dominoes` is ignored, and it has no shape.
// Throws Stopped only if there is no puzzle to show yet.
Completion complete_draft(const Draft& draft, const Recipe& recipe = {}, const SearchSettings& settings = {});

}  // namespace pips
