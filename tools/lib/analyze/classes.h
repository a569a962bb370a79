#pragma once

#include "pips/analysis.h"
#include "tools/lib/search/ask.h"

namespace pips {

// As in pips/analysis.h, of a module that has been through its passes.
Classes count_classes(const Module& module, Grouping grouping, const Budget& budget = {}, std::size_t examples = 0);

}  // namespace pips
