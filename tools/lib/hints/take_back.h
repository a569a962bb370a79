#pragma once

#include <optional>
#include <vector>

#include "ir/ids.h"
#include "ir/puzzle.h"
#include "tools/lib/search/budget.h"

namespace pips {

struct Repair {
  std::vector<std::size_t> take_back;  // By their index in the puzzle.
  std::vector<OptionId> solution;      // One that has all the others.
};

// The fewest placed dominoes without which the position can be finished; or nothing if
// the puzzle has no solution. They may overlap or lie off the board. Throws Stopped.
std::optional<Repair> fewest_to_take_back(const Puzzle& puzzle, const Position& position, const Budget& budget = {});

}  // namespace pips
