#pragma once

#include "backends/search.h"
#include "ir/cover.h"

namespace pips {

// The plainest possible search: take one option or leave it, and filter the rest.
Outcome search_reference(const Cover& cover, const Request& request);

}  // namespace pips
