#pragma once

#include "backends/strategy.h"

namespace pips::bidirectional {

// What a task makes of the planner's diagram, a layer at a time.
class Run {
 public:
  virtual ~Run() = default;

  virtual bool done() const = 0;
  // Makes a layer, unless it is stopped. False if it cannot go on within the memory.
  virtual bool step(std::size_t memory) = 0;
  virtual std::optional<Diagram> take_diagram() { return std::nullopt; }

  virtual Count solutions() const = 0;    // So far.
  virtual bool is_committed() const = 0;  // It has gone too far to start again on another diagram.
  virtual Work next_work() const = 0;
  virtual Work work_left() const = 0;  // The planner has a forecast.
  virtual Work elapsed() const = 0;
  virtual std::uint64_t nodes() const = 0;
  virtual std::size_t bytes() const = 0;
};

}  // namespace pips::bidirectional
