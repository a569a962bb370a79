#pragma once

#include <memory>
#include <vector>

#include "backends/bitset/layers/roster.h"
#include "ir/support/count.h"

namespace pips::bitset {

// A state that is still to be made, by taking an option in a state of the layer above it.
struct Move {
  Word state;
  Word option;
};

// Some of the states at one depth, with the number of ways to reach each and the moves that go on from them.
//
// Invariant: what is left to count below a layer is the solutions below each move that has not been taken, times the
// ways to reach that move's state.
struct Layer {
  // Every solution is this one state. Its row is all zeros, which no state with an open item has.
  static constexpr Word kSolutions = 0;

  // One state that is not yet judged, whose only move leads to the root.
  static Layer above_root(const Packing& packing);
  // A layer with only these of the moves.
  Layer part(std::size_t first_move, std::size_t end_move) const;

  std::span<const Move> moves_left() const { return std::span(moves).subspan(moves_taken); }
  Count ways_to(Word state) const { return state < excess.size() ? excess[state] + ways[state] : ways[state]; }
  std::size_t bytes() const;

  RawVector<std::uint64_t> rows;
  RawVector<std::uint64_t> ways;
  std::vector<Count> excess;  // The ways that did not fit a word. Usually empty.
  RawVector<Move> moves;
  std::size_t moves_taken = 0;
  std::size_t most_bytes_held = 0;       // By this layer, or by an earlier one in the same memory.
  std::shared_ptr<const Roster> roster;  // Of the states that the moves lead to.
};

}  // namespace pips::bitset
