#pragma once

#include "backends/search.h"

namespace pips {

// What a question that takes many searches may spend.
struct Budget {
  StopCondition stop{};
  std::size_t memory = kDefaultMemory;  // Less is slower, and as exact.
};

inline void throw_if_stopped(const Budget& budget) {
  if (budget.stop.reached()) throw Stopped();
}

}  // namespace pips
