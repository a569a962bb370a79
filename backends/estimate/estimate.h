#pragma once

#include <cmath>

#include "backends/search.h"

namespace pips {

class Cover;

// An unbiased estimate of a count, and a 95% interval.
struct Estimate {
  Count value;
  Count low;
  Count high;
  std::uint64_t runs = 0;  // The independent samples that it rests on.
};

struct EstimateOutcome {
  Outcome exact;                       // Stopped, with the solutions counted so far, unless the exact count came first.
  std::optional<Estimate> estimate{};  // Otherwise, if any sample reached a solution.
};

// Counts and samples by turns, until the request's stop condition. Tests end it sooner and repeatably, after
// `most_work` of sampling, which is in nanoseconds of a Zen 5 core. There must be a deadline or such a bound.
EstimateOutcome estimate_cover(const Cover& cover, const Request& request, std::uint64_t seed,
                               double most_work = HUGE_VAL);

}  // namespace pips
