#pragma once

#include <cstdint>

#include "backends/bitset/plan.h"
#include "backends/bitset/search.h"

// When a search that must finish every branch changes course. Effort is counted in nodes, so that a run repeats.
namespace pips::bitset {

// Splitting costs a few milliseconds, as the top of the tree goes uncached. What is cached by then stays useful.
inline constexpr std::uint64_t kNodesBeforeThreads = 200'000;

// Enough that planning takes a small part of the time that a search of so many nodes does.
inline constexpr std::size_t kSamplesForShortSearch = 12;
inline constexpr std::size_t kSamplesForLongSearch = 128;

// Searches without a plan for as long as the end looks too near for one to pay.
template <class Results>
End search_while_short(Search<Results>& search, const Matrix& matrix, StateCache& cache) {
  constexpr std::uint64_t kGlance = 512;
  constexpr double kWorthPlanning = 10'000;  // Nodes in all, going by the share that is done.
  const Costs costs = quick_costs(matrix);
  End end = search.run({costs.data(), kGlance, &cache});
  while (end == End::out_of_budget && static_cast<double>(search.nodes()) < kWorthPlanning * search.share_done())
    end = search.resume(kGlance);
  return end;
}

}  // namespace pips::bitset
