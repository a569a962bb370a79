#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "tools/lib/bench/race.h"

namespace pips {

// One contestant over a whole race. Times are in microseconds, and add compiling to searching. A timeout counts with
// the time that it was given, so where there is one, the times and nodes are lower bounds. An error does not count.
struct Standing {
  std::size_t finished = 0;
  std::size_t timeouts = 0;
  std::size_t errors = 0;
  double total = 0;
  double worst = 0;
  double mean = 0;  // This and those below are geometric means.
  double mean_search = 0;
  double mean_options = 0;
  double mean_nodes = 0;
  double mean_startup = 0;
  std::optional<double> ratio;  // To the best contestant, on the instances that both ran.

  bool has_times() const { return finished + timeouts > 0; }
};

// In the contestants' order.
std::vector<Standing> standings_of(const Race& race);

// The contestant that comes nearest to the fastest time on each instance.
std::size_t best_contestant(const Race& race);

// Rows of cells under a row of headings, for the terminal and the page alike.
using Cells = std::vector<std::vector<std::string>>;
Cells standings_cells(const Race& race);
// What each further pass does, where each contestant has one more than the one before.
Cells ablation_cells(const Race& race);

// What was measured, on which machine, and with which versions: a line each.
std::vector<std::string> race_conditions(const Race& race);

}  // namespace pips
