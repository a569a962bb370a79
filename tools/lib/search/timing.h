#pragma once

#include <algorithm>
#include <chrono>

#include "backends/search.h"

namespace pips {

inline double microseconds_in(Clock::duration duration) {
  return std::chrono::duration<double, std::micro>(duration).count();
}

inline double microseconds_since(Clock::time_point start) { return microseconds_in(Clock::now() - start); }

inline Clock::time_point deadline_after(double seconds) {
  // The clock's own type overflows after three centuries.
  const std::chrono::duration<double> wait(std::clamp(seconds, 0.0, 1e9));
  return Clock::now() + std::chrono::duration_cast<Clock::duration>(wait);
}

}  // namespace pips
