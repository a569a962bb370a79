#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "backends/search.h"
#include "backends/split/shard.h"
#include "ir/puzzle.h"
#include "ir/support/error.h"

// The one way to run a search. Throughout the public API, bad arguments and bad text throw an InputError, and a
// timeout or a cancellation throws Stopped.
namespace pips {

struct Instance;

// first, count or enumerate.
std::string_view task_name(Task task);
Task find_task(std::string_view name);

// What one call may spend, and on which engine.
struct SearchSettings {
  std::optional<std::chrono::duration<double>> timeout{};
  const std::atomic<bool>* cancel = nullptr;  // Another thread may set it to end the search.
  unsigned threads = 1;
  std::size_t memory = kDefaultMemory;  // Bytes for caches and diagrams.
  std::string backend = "auto";         // As for --backend.
  std::string passes = "default";       // As for --passes.
  // Hears what each run of a pass leaves.
  std::function<void(std::string_view pass, std::size_t options, std::size_t items)> on_pass{};
};

// Takes a checked solution: its options, in no set order, and for a puzzle the places of its dominoes. Both last only
// for the call. Returns whether to go on.
using SolutionVisitor = std::function<bool(std::span<const OptionId> options, const Solution& places)>;

struct Query {
  Task task = Task::first;
  std::optional<std::uint64_t> limit{};  // Counting and enumerating end at this many solutions.
  SolutionVisitor visit{};               // For the task `enumerate`.
  std::optional<Shard> shard{};          // To count or enumerate one share only.
  std::function<void(const Progress&)> on_progress{};
};

struct Answer : Outcome {
  bool has_solution = false;  // The task was `first`, and `solution` has been checked.
  Solution places{};          // The same as the places of the dominoes, if it is of a puzzle.
  std::uint64_t id_sum = 0;   // Enumerating with no visitor adds up the options' ids, for timing and comparing engines.
  std::size_t options = 0;    // That the passes left.
  double compile_us = 0;      // Lowering and passes.
  double search_us = 0;
  bool cancelled = false;  // It was stopped by that, and not by the timeout.
};

class StoppedSearch : public Stopped {
 public:
  explicit StoppedSearch(Answer partial = {}) : so_far(std::move(partial)) { so_far.status = Status::stopped; }

  Answer so_far;
};

// Lowers, runs the passes, searches, and checks each solution that it hands out. Throws StoppedSearch.
Answer search(const Instance& instance, const Query& query, const SearchSettings& settings = {});

// Throws the InputError that `search` would throw for any instance.
void validate(const Query& query, const SearchSettings& settings);

// For those who show partial results: what `run` answers, or else what it had found when it was stopped.
template <class Run>
auto even_if_stopped(const Run& run) -> decltype(run()) {
  try {
    return run();
  } catch (StoppedSearch& stopped) {
    return {std::move(stopped.so_far)};
  }
}

}  // namespace pips
