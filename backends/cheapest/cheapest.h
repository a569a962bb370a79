#pragma once

#include "backends/search.h"

namespace pips {

class Cover;

struct CostedSolution {
  std::int64_t cost;
  std::vector<OptionId> options;  // Rising.

  auto operator<=>(const CostedSolution&) const = default;  // NOLINT(modernize-use-nullptr): clang-tidy 14 misreads it.
};

// Unless it was stopped, no solution that is left out of `best` costs less than one in it.
struct CheapestOutcome : Outcome {
  std::vector<CostedSolution> best{};   // The cheapest first.
  std::optional<std::int64_t> bound{};  // If it was stopped: no solution costs less.
};

// Finds the request's `limit` of cheapest solutions, or one, among those that cost no more than `ceiling`. The costs
// go by option id. They have one sign, and their sum fits.
CheapestOutcome find_cheapest(const Cover& cover, std::span<const std::int64_t> costs, std::int64_t ceiling,
                              const Request& request);

}  // namespace pips
