#pragma once

#include "tools/lib/analyze/bottleneck.h"
#include "tools/lib/search/budget.h"

namespace pips {

// Why a puzzle has no solution: its shape, or else some of its rules.
struct Obstacle {
  std::optional<Bottleneck> bottleneck;
  std::vector<RegionId> conflict;  // Rules that cannot all hold, while any fewer of them can.
  std::vector<Cell> cells;         // Those of either, to mark.
  std::string words;               // "no way of laying these dominoes lets region A total 5"
};

// The puzzle has no solution. Throws Stopped.
Obstacle find_obstacle(const Puzzle& puzzle, const Budget& budget = {});

}  // namespace pips
