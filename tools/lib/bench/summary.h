#pragma once

#include <cmath>
#include <cstddef>
#include <vector>

#include "tools/lib/bench/race.h"

namespace pips {

struct GeometricMean {
  double logs = 0;
  std::size_t count = 0;

  void add(double value) {
    logs += std::log(value);
    ++count;
  }
  double value() const { return count == 0 ? 0 : std::exp(logs / count); }
};

// One configuration over a whole race. Times are in microseconds, and add compiling to searching. A timeout counts with
// the time that it was given, so where there is one, the times and nodes are lower bounds. An error does not count.
struct Summary {
  std::size_t finished = 0;
  std::size_t timeouts = 0;
  std::size_t errors = 0;
  double total = 0;
  double worst = 0;
  GeometricMean time, search, options, nodes, startup;
  GeometricMean ratio;  // To the best configuration, on the instances that both ran.

  bool has_times() const { return finished + timeouts > 0; }
};

// In the configurations' order.
std::vector<Summary> summaries_of(const Race& race);

// The configuration that comes nearest to the fastest time on each instance.
std::size_t best_configuration(const Race& race);

}  // namespace pips
