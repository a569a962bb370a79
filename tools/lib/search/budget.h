#pragma once

#include "backends/search.h"

namespace pips {

struct SearchSettings;

// What a question may spend, on one search or on many.
struct Budget {
  StopCondition stop{};
  std::size_t memory = kDefaultMemory;  // Less is slower, and as exact.
  unsigned threads = 1;

  // The same, but ending after this long at the latest.
  Budget within(Clock::duration longest) const {
    Budget shorter = *this;
    shorter.stop.deadline = std::min(stop.deadline.value_or(Clock::time_point::max()), Clock::now() + longest);
    return shorter;
  }
  Request request(Task task) const { return {.task = task, .stop = stop, .threads = threads, .memory = memory}; }
};

// The budget of one call of the public API. Its timeout runs from now, and poll_stop() heeds it while it lives.
class CallBudget : public Budget {
 public:
  explicit CallBudget(const SearchSettings& settings);

 private:
  StopScope scope_{stop};
};

inline void throw_if_stopped(const Budget& budget) {
  if (budget.stop.reached()) throw Stopped();
}

inline double microseconds_in(Clock::duration duration) {
  return std::chrono::duration<double, std::micro>(duration).count();
}

inline double microseconds_since(Clock::time_point start) { return microseconds_in(Clock::now() - start); }

}  // namespace pips
