#pragma once

#include <atomic>
#include <chrono>
#include <optional>
#include <stdexcept>

namespace pips {

using Clock = std::chrono::steady_clock;

// When to give up. Engines ask often enough to stop within a few milliseconds.
struct StopCondition {
  std::optional<Clock::time_point> deadline;
  const std::atomic<bool>* interrupt = nullptr;
  const std::atomic<bool>* called_off = nullptr;  // By another thread of the same search.

  bool reached() const {
    const auto raised = [](const std::atomic<bool>* flag) {
      return flag != nullptr && flag->load(std::memory_order_relaxed);
    };
    return raised(interrupt) || raised(called_off) || (deadline && Clock::now() >= *deadline);
  }
};

// Work ended without its answer. It is thrown so that a search cut short is never taken for an answer.
class Unfinished : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// The cause was a stop condition, and not a lack of memory.
class Stopped : public Unfinished {
 public:
  Stopped() : Unfinished("stopped before the answer was found") {}
};

// Code that only converts (readers, lowering, pictures) takes no budget, and calls poll_stop() in its long loops.
// While a scope lives, that throws Stopped on its thread once the condition is reached.
class StopScope {
 public:
  explicit StopScope(const StopCondition& stop) : outer_(innermost) { innermost = stop; }
  ~StopScope() { innermost = outer_; }
  StopScope(const StopScope&) = delete;
  StopScope& operator=(const StopScope&) = delete;

 private:
  friend StopCondition current_stop();
  static inline thread_local StopCondition innermost{};
  StopCondition outer_;
};

// For such code that must hand its condition on, to a search or a child process.
inline StopCondition current_stop() { return StopScope::innermost; }

inline void poll_stop() {
  if (current_stop().reached()) throw Stopped();
}

// For a loop whose steps are quicker than reading the clock. A short one never polls.
inline void poll_stop(std::size_t step, std::size_t every = 4096) {
  if (step % every == every - 1) [[unlikely]]
    poll_stop();
}

}  // namespace pips
