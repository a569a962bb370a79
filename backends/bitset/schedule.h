#pragma once

#include <cstdint>

// Effort is counted in nodes, not seconds, so that a run repeats.
namespace pips::bitset {

// Most puzzles are done by now, for less than it would cost to plan an order and set up a cache.
inline constexpr std::uint64_t kNodesBeforePlanning = 256;

// Splitting costs a few milliseconds, as the top of the tree goes uncached. What is cached by now stays useful.
inline constexpr std::uint64_t kNodesBeforeThreads = 200'000;

}  // namespace pips::bitset
