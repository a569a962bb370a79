#pragma once

#include "backends/estimate/estimate.h"
#include "pips/instance.h"

// Counts that would take too long to finish.
namespace pips {

// With an estimate its status is `stopped`, and its count is of the solutions that were counted one by one.
struct EstimatedCount : Answer {
  std::optional<Estimate> estimate{};  // Nothing if the exact count came first.
};

// The exact count, if that comes before the timeout (1 s, if the settings have none) or a cancellation, and otherwise
// an estimate. More time narrows its interval. Throws StoppedSearch if by then no sample has reached a solution.
EstimatedCount estimate_count(const Instance& instance, const SearchSettings& settings = {}, std::uint64_t seed = 0);

}  // namespace pips
