#pragma once

#include <string_view>

#include "backends/search.h"
#include "ir/cover.h"

namespace pips {

// Searches with the engine that suits the cover's shape.
Outcome search(const Cover& cover, const Request& request);

// The name of that engine's backend.
std::string_view engine_for(const Cover& cover);

}  // namespace pips
