#pragma once

#include <vector>

#include "ir/board.h"
#include "ir/support/random_generator.h"

namespace pips {

// A region that the generator would like to have. Its cells are connected, and stay so when the last is dropped.
struct Sketch {
  Rule rule;
  std::vector<CellId> cells;
};

// A finished board and rules that hold on it. It may well have other solutions.
struct Draft {
  std::vector<CellId> partners;  // For each cell, the other cell of its domino.
  std::vector<int> values;       // For each cell.
  std::vector<Sketch> sketches;  // They cover the board.
};

// Lays distinct dominoes with values up to `top`, of which there are enough, on a board that has a tiling.
Draft make_draft(const Board& board, int top, bool extra_rules, RandomGenerator& random);

// The sketch with a target that the values meet. Its rule becomes a sum where it would be false or say nothing.
Region fit_region(const Sketch& sketch, const Board& board, const std::vector<int>& values, int top,
                  RandomGenerator& random);

}  // namespace pips
