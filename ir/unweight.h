#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "ir/cover.h"

namespace pips {

struct UnweightedCover {
  Cover cover;                   // Items keep their ids, and helper items follow them.
  std::vector<OptionId> origin;  // The old ids of the first options. Those after them are helpers.
};

// A cover whose weights are all 1 and whose upper bounds are at least 1. Its solutions, less their helper options,
// are those of `cover`, one to one. Throws an InputError if it would pass ir/limits.h.
UnweightedCover unweight(const Cover& cover);
// The same, or nothing once `should_stop` says so. It is asked every few milliseconds.
std::optional<UnweightedCover> unweight(const Cover& cover, const std::function<bool()>& should_stop);

}  // namespace pips
