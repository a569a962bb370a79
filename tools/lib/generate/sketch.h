#pragma once

#include <vector>

#include "ir/support/random_generator.h"
#include "tools/lib/generate/givens.h"

// The regions and rules that the generator would like to have, in the mix of real puzzles.
namespace pips {

// Its cells are connected, and stay so when the last is dropped.
struct Sketch {
  Rule rule;
  std::vector<CellId> cells;
};

// They cover the open cells.
std::vector<Sketch> sketch_regions(const Givens& givens, const std::vector<CellId>& partners, bool extra_rules,
                                   RandomGenerator& random);
// For a region whose cells are given.
Sketch sketch_rule(std::span<const CellId> cells, bool extra_rules, RandomGenerator& random);

// Gives each domino that lies wholly on open cells, and was not placed there, the values that suit the sketches best.
void deal_to_sketches(Planted& planted, const std::vector<Sketch>& sketches, const Givens& givens,
                      RandomGenerator& random);

// The sketch with a target that the values meet. Its rule becomes a sum where it would be false or say nothing.
Region fit_region(const Sketch& sketch, const Board& board, const std::vector<int>& values, int top,
                  RandomGenerator& random);

}  // namespace pips
