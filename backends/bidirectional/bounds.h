#pragma once

#include "backends/bidirectional/relaxed_diagram.h"

// What a diagram shows of a sweep's states before any is made.
namespace pips::bidirectional {

// What a sweep from each side may do.
struct Bounds {
  std::array<std::size_t, 2> steps;  // Together at least the depth, and just that if a piece is barred.
  std::array<Subset, 2> barred;
};

// What the paths from a node to the far side have in common. A state that could follow none of them is dropped.
struct Outlook {
  Subset possible = 0;          // Some path takes the piece.
  Subset certain = ~Subset{0};  // Every path does.
};

// [node], for a sweep from `side`.
void find_outlooks(const RelaxedDiagram& diagram, int side, const Bounds& bounds, RawVector<Outlook>& outlooks);

// The steps that a sweep from `side` can take, and be sure that the ways to each state fit it.
std::size_t find_reach(const Relaxation& relaxation, const RelaxedDiagram& diagram, int side);

}  // namespace pips::bidirectional
