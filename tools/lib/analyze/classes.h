#pragma once

#include <vector>

#include "tools/lib/analyze/labels.h"
#include "tools/lib/search/ask.h"

namespace pips {

// One grid or family.
struct ClassExample {
  Options solution;
  Count solutions;  // In the whole class.
};

struct Classes {
  Count count;
  std::vector<ClassExample> examples;  // Of different classes, the largest first.
  bool stopped = false;                // Then there may be more than `count`.
};

// Counts a puzzle's grids or families without visiting its solutions, and gives examples of up to `examples` of
// them. Throws an InputError if the module has no board.
Classes count_classes(const Module& module, Grouping grouping, const Budget& budget = {}, std::size_t examples = 0);

}  // namespace pips
