#pragma once

#include <exception>

#include "backends/search.h"

namespace pips {

// What a question that takes many searches may spend.
struct Budget {
  StopCondition stop{};
  std::size_t memory = kDefaultMemory;  // Less is slower, and as exact.
};

// Thrown once a budget's stop condition is reached, so that a search cut short is never taken for an answer.
class Stopped : public std::exception {
 public:
  const char* what() const noexcept override { return "stopped before the answer was found"; }
};

inline void throw_if_stopped(const Budget& budget) {
  if (budget.stop.reached()) throw Stopped();
}

}  // namespace pips
