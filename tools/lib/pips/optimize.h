#pragma once

#include <vector>

#include "pips/instance.h"

// The solutions with the least or the most total weight on one item.
namespace pips {

struct Objective {
  std::string item;  // A primary item, as item_names gives it. Its bounds still hold.
  bool maximize = false;
  std::uint64_t limit = 1;  // How many of the best to find, up to kMostRanked.
};

inline constexpr std::uint64_t kMostRanked = 1'000'000;

struct RankedSolution {
  std::vector<OptionId> options;  // Rising.
  Solution places;                // The same as dominoes, if it is of a puzzle.
  std::int64_t objective;
};

// Its count is of `best`, and its solution is the first of those.
struct Optimum : Answer {
  std::vector<RankedSolution> best{};   // The best first. Among equals, which ones come is not set.
  std::optional<std::int64_t> bound{};  // Where it is not proved: an objective that no solution beats, if one is known.

  // No solution that is left out is better than one in `best`.
  bool proved() const { return status != Status::stopped; }
};

// On a timeout or a cancellation it returns the best so far, not proved, and throws StoppedSearch only if it has none.
// It searches on one thread.
Optimum optimize(const Instance& instance, const Objective& objective, const SearchSettings& settings = {});

}  // namespace pips
