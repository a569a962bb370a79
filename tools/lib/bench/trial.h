#pragma once

#include <atomic>
#include <cstdint>
#include <optional>
#include <string>

#include "tools/lib/search/run.h"

// Timing one backend on one instance.
namespace pips {

inline constexpr double kShortestMicroseconds = 0.001;  // Keeps ratios and logarithms finite.

struct Contestant {
  std::string label;  // What tells it from the others in its race.
  Backend backend;
  std::string passes;
  Pipeline pipeline;
  std::string version;
};

struct RaceRules {
  Task task = Task::first;
  unsigned repeat = 1;
  unsigned threads = 1;
  std::size_t memory = kDefaultMemory;
  std::optional<double> timeout_seconds{};  // For each run.
  const std::atomic<bool>* interrupt = nullptr;
};

struct Trial {
  Outcome outcome;
  std::uint64_t id_sum = 0;  // For the task `enumerate`: of every option of every solution.
  std::size_t options = 0;
  double compile_us = 0;
  double search_us = 0;  // Without the start-up, unless it timed out.
  double startup_us = 0;
  std::optional<std::string> error;  // The backend failed or gave a wrong solution, and the rest means nothing.
  JsonWriter json;                   // An open object with the fields that `solve --json` has.

  bool finished() const { return !error && outcome.status != Status::stopped; }
  double total_us() const { return std::max(compile_us + search_us, kShortestMicroseconds); }
};

// Warms up and checks solutions, then keeps the best compile time and the best search time of the timed runs. Each
// run starts again from the instance.
Trial run_trial(const Instance& instance, const Contestant& contestant, const RaceRules& rules);

}  // namespace pips
