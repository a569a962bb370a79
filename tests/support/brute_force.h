#pragma once

#include <set>
#include <vector>

#include "backends/search.h"
#include "ir/module.h"

// Answers found with no help from the product's lowering, passes or engines.
namespace pips::testing {

using OptionList = std::vector<std::uint32_t>;  // Sorted.
using SolutionSet = std::multiset<OptionList>;

OptionList sorted_options(std::span<const OptionId> options);

// A sink that adds each solution to the set.
Sink collect_into(SolutionSet& solutions);

// Tries every subset of the options that stays within the upper bounds.
SolutionSet brute_force(const Cover& cover);

// Tries every domino on the first bare cell, and judges only finished boards. The board serves to number the
// placements. Good for up to 6 dominoes.
SolutionSet brute_force(const Board& board);

}  // namespace pips::testing
