#pragma once

#include <optional>
#include <vector>

#include "ir/puzzle.h"
#include "tools/lib/search/budget.h"

namespace pips {

// The fewest placed dominoes, by their index in the puzzle, without which the position can be finished; or nothing if
// the puzzle has no solution. They may overlap or lie off the board. Throws Stopped.
std::optional<std::vector<std::size_t>> fewest_to_take_back(const Puzzle& puzzle, const Position& position,
                                                            const Budget& budget = {});

}  // namespace pips
