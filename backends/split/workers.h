#pragma once

#include "backends/search.h"

namespace pips {

using Worker = std::function<Outcome(const Request&)>;

// Runs a one-thread engine that honors Request::split on request.threads threads, and adds up what they find. The
// caller's thread starts alone and brings in the others once the search has proved long, so a short one pays nothing.
// Workers ask for parts through their own requests, so that the caller's split and progress never run at once.
Outcome share_among_threads(const Request& request, const Worker& worker);

}  // namespace pips
