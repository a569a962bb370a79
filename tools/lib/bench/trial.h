#pragma once

#include <optional>
#include <string>

#include "tools/lib/search/run.h"

// Timing one backend on one instance.
namespace pips {

inline constexpr double kShortestMicroseconds = 0.001;  // Keeps ratios and logarithms finite.

struct Configuration {
  std::string label;  // What tells it from the others in its race.
  Backend backend;
  std::string passes;
  Pipeline pipeline;
  std::string version;
};

struct RaceRules {
  Task task = Task::first;
  unsigned repeat = 1;
  SearchSettings each{};  // For each timed search, but with the configuration's backend and passes.
};

struct Trial {
  Answer answer;  // Its search time is without the start-up, unless it timed out.
  double startup_us = 0;
  std::optional<std::string> error;  // The backend failed or gave a wrong solution, and the rest means nothing.

  bool finished() const { return !error && answer.status != Status::stopped; }
  double total_us() const { return std::max(answer.compile_us + answer.search_us, kShortestMicroseconds); }
};

// Warms up and checks solutions, then keeps the best compile time and the best search time of the timed runs. Each
// run starts again from the instance.
Trial run_trial(const Instance& instance, const Configuration& configuration, const RaceRules& rules);

}  // namespace pips
