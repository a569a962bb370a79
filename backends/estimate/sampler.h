#pragma once

#include <cmath>
#include <random>

#include "backends/estimate/profile.h"
#include "backends/estimate/scaling.h"

namespace pips::estimation {

// One unbiased estimate of a count.
struct Run {
  double log = -HUGE_VAL;  // Its natural logarithm, since a count may be far past the range of a double.
  double width = 0;
  Work work = 0;
  std::size_t bytes = 0;
  std::uint64_t nodes = 0;
  Profile profile{};
};

struct Sampler {
  // Makes a run on so many paths at once, or nothing if the stop condition comes first. The profile is of its earlier
  // runs. Several threads may call it.
  std::function<std::optional<Run>(std::size_t width, const Profile& profile, std::mt19937_64& random)> run;
  bool propagates = false;  // It is a sweep that sees dead ends early, at several times the work.
};

// Frontier searches that keep a weighted sample of each layer: one for each spec and order that suits the cover, with
// the scaling's tilts and without. Those that are most often the best come first. It plans for about so much work.
std::vector<Sampler> sweep_samplers(Problem& problem, const Scaling& scaling, Work planning);
// Knuth's estimate from random paths down the search tree, drawn by the scaling's odds. It takes any cover.
Sampler path_sampler(Problem& problem, const Scaling& scaling);

// From 0 up to 1, and the same on every platform.
inline double uniform(std::mt19937_64& random) { return static_cast<double>(random() >> 11) * 0x1p-53; }

// The logarithm of a sum, from those of its terms.
inline double log_sum(double one, double other) {
  const double larger = std::max(one, other);
  return larger == -HUGE_VAL ? larger : larger + std::log1p(std::exp(std::min(one, other) - larger));
}

}  // namespace pips::estimation
