#pragma once

#include <cstdint>

#include "ir/cover.h"
#include "ir/puzzle.h"

namespace pips::testing {

struct PuzzleShape {
  int dominoes = 4;
  int top = 4;              // The largest value.
  bool extra_rules = true;  // Product, sequential, odd and even too.
  bool solvable = false;    // Otherwise some rules are spoiled, so that about a third have no solution.
};

// A valid puzzle with holes, islands, split regions and repeated dominoes now and then. `laid` gets where
// the dominoes lay when the rules were chosen.
Puzzle random_puzzle(std::uint64_t seed, PuzzleShape shape = {}, Solution* laid = nullptr);

// Up to `options` options over a few items: weights, slack, bounds of 0, colors, and sometimes no exact item.
Cover random_cover(std::uint64_t seed, int options = 12);

// Like random_cover, but every option names an exact item, and the other items' fields can fill several words.
Cover packable_cover(std::uint64_t seed, int options);

}  // namespace pips::testing
