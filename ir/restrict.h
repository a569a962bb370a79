#pragma once

#include <vector>

#include "ir/cover.h"

namespace pips {

// The solutions that hold every chosen option and no excluded one.
struct Restriction {
  std::vector<OptionId> chosen;
  std::vector<OptionId> excluded;
};

struct RestrictedCover {
  Cover cover;                   // Items keep their ids.
  std::vector<OptionId> origin;  // For each option, its id in the cover that was restricted.
};

// What is left to solve under a restriction. Each solution of the result, with the chosen options added, is one
// solution of `cover`. If the chosen options clash, the result has no solution.
RestrictedCover restrict(const Cover& cover, const Restriction& restriction);

}  // namespace pips
