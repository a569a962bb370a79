#pragma once

#include <span>
#include <vector>

#include "ir/cover.h"

namespace pips {

struct RestrictedCover {
  Cover cover;                   // Items keep their ids.
  std::vector<OptionId> origin;  // For each option, its id in the cover that was restricted.
};

// What is left to solve once some options are chosen. Each solution of the result, with the chosen options added, is
// one solution of `cover`. If the chosen options clash, the result has no solution.
RestrictedCover restrict(const Cover& cover, std::span<const OptionId> chosen);

}  // namespace pips
