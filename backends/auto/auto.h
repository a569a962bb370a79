#pragma once

#include "backends/search.h"
#include "ir/cover.h"

namespace pips {

// Searches with the engine that suits the cover's shape.
Outcome search(const Cover& cover, const Request& request);

}  // namespace pips
