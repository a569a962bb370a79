#pragma once

#include <algorithm>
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

// A search that looks like taking more nodes than this in all is worth starting again: with a plan, or by layers. Even
// the narrowest layer costs as much as dozens of nodes, and a deeper search has more of them.
inline constexpr std::uint64_t kWorthPlanning = 10'000;
inline std::uint64_t worth_layers(const Matrix& matrix) { return 30 * matrix.required_count(); }

// Searches without a plan for as long as the share that is done promises an end within `most_nodes`.
template <class Results>
End search_while_short(Search<Results>& search, const Matrix& matrix, StateCache& cache, std::uint64_t most_nodes) {
  const std::uint64_t glance = std::max<std::uint64_t>(6 * matrix.required_count(), 256);
  const Costs costs = quick_costs(matrix);
  End end = search.run({costs.data(), glance, &cache});
  while (end == End::out_of_budget &&
         static_cast<double>(search.nodes()) < static_cast<double>(most_nodes) * search.share_done())
    end = search.resume(glance);
  return end;
}

}  // namespace pips::bitset
