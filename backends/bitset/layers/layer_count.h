#pragma once

#include "backends/bitset/matrix.h"
#include "backends/search.h"

namespace pips::bitset {

struct LayerCount {
  Outcome outcome;
  // The count is left to a depth-first search: the matrix cannot be packed, too many states recur or, under a split,
  // the search is too narrow to cut. There it depends on the cover and the width alone, and no part has been claimed.
  bool declined = true;
};

// Counts breadth first, hundreds of states to an instruction. Equal states of a layer merge, so nothing is cached. A
// layer that grows too large is cut short, and the rest of the one above waits until all below it is done.
LayerCount count_by_layers(const Matrix& matrix, const Request& request);

}  // namespace pips::bitset
