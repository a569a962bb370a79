#pragma once

#include "pips/analysis.h"
#include "tools/lib/search/ask.h"

namespace pips {

// As in pips/analysis.h, of a module that has a board and has been through its passes.
std::vector<CellOdds> cell_odds(const Module& module, const Budget& budget = {});

}  // namespace pips
