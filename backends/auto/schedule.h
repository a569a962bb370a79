#pragma once

#include <functional>
#include <span>

#include "backends/strategy.h"

namespace pips {

// How a competition stands.
struct Contest {
  Strategy* leader = nullptr;  // The winner, or the one with the best forecast. None if all have retired.
  Work spent = 0;              // By all of them.
  Outcome outcome;             // The winner's. Until there is one, stopped, with the most solutions that any has met.
  double share_done = 0;       // As last told to the request.
};

// Gives the strategies turns until one has the answer, the request's limit or stop condition is reached, all have
// retired, or `is_enough` says so. It tells the request of the progress.
Contest compete(std::span<const std::unique_ptr<Strategy>> strategies, const Request& request,
                const std::function<bool(const Contest&)>& is_enough = {});

}  // namespace pips
