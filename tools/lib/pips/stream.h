#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <span>

#include "pips/instance.h"

namespace pips {

// Solutions for a caller that pulls them. The search runs on a thread of its own and a bounded way ahead, and ends with
// the stream. The settings' timeout runs from the stream's making; their `cancel` is not heard.
class SolutionStream {
 public:
  // As a SolutionVisitor gets it. It lasts until the next call.
  struct Found {
    std::span<const OptionId> options;
    std::span<const CellPair> places;
  };

  explicit SolutionStream(Instance instance, const SearchSettings& settings = {});
  SolutionStream(const SolutionStream&) = delete;
  SolutionStream& operator=(const SolutionStream&) = delete;
  ~SolutionStream();

  // Whether `next` would return at once, after waiting for that no longer than `patience`.
  bool ready(std::chrono::milliseconds patience = {});
  // Nothing after the last. What the search throws is thrown from here, after the solutions that came before it.
  std::optional<Found> next();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace pips
