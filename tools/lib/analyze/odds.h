#pragma once

#include <vector>

#include "ir/module.h"
#include "tools/lib/search/budget.h"

namespace pips {

struct ValueOdds {
  int value;
  Count solutions;  // Those that show it. Never 0.
};

struct CellOdds {
  Cell cell;
  std::vector<ValueOdds> values;  // Rising.
};

// The values that each cell of a puzzle can take, in reading order. Throws Stopped.
std::vector<CellOdds> cell_odds(const Module& module, const Budget& budget = {});

}  // namespace pips
