#pragma once

#include "pips/analysis.h"
#include "tools/lib/search/ask.h"

namespace pips {

// Throws Unfinished if it outgrows the memory.
Diagram whole_diagram(const Cover& cover, const Budget& budget);

// As in pips/analysis.h, of a module that has been through its passes.
Classes count_classes(const Module& module, Grouping grouping, const Budget& budget = {}, std::size_t examples = 0);
std::vector<CellOdds> cell_odds(const Module& module, const Budget& budget = {});  // It has a board.

}  // namespace pips
