#pragma once

#include <vector>

#include "ir/cover.h"

namespace pips {

struct UnweightedCover {
  Cover cover;                   // Items keep their ids, and helper items follow them.
  std::vector<OptionId> origin;  // The old ids of the first options. Those after them are helpers.
};

// A cover whose weights are all 1 and whose upper bounds are at least 1. Its solutions, less their helper options,
// are those of `cover`, one to one. Throws an InputError if it would pass ir/limits.h, and Stopped.
UnweightedCover unweight(const Cover& cover);

}  // namespace pips
