#pragma once

#include "backends/bidirectional/kernel.h"
#include "backends/support/lanes.h"

// Neither which states go on nor which are new can be predicted, so nothing here branches on either.
namespace pips::bidirectional {
namespace {

using States [[gnu::vector_size(sizeof(Lanes))]] = State;

template <class Some>
Some child_of(Some parent, const Stream& stream) {
  return (parent & ~kLowMask) * stream.twins + (parent & kLowMask) + stream.taken;
}

// Writes the children of the states that go on, and returns their end.
inline State* follow(const Stream stream, State* children) {
  if constexpr (kWidth <= 4) {
    for (const State* state = stream.states; state != stream.states + stream.size; ++state) {
      *children = child_of(*state, stream);
      children += (*state & stream.care) == stream.wanted ? 1 : 0;
    }
  } else {
    Lanes places = lane_numbers();
    for (std::uint32_t first = 0; first < stream.size; first += kWidth / 2, places += splat(kWidth)) {
      States states;
      std::memcpy(&states, stream.states + first, sizeof states);
      const auto passes = Lanes((states & stream.care) == stream.wanted);
      const std::uint32_t halves = true_bits(passes) & greater_bits(splat(2 * stream.size), places);
      store_chosen(reinterpret_cast<std::uint32_t*>(children), Lanes(child_of(states, stream)), halves);
      children += count_bits(halves) / 2;
    }
  }
  return children;
}

std::size_t merge(Merger& merger, std::uint32_t first_stream) {
  Merger own = merger;  // A local copy, which the stores below cannot be thought to change.
  std::size_t size = 0;
  for (std::uint32_t next = first_stream; next != 0;) {
    State* end = own.arrived;
    for (; next != 0 && end < own.arrived + kArrivalsAtOnce; next = own.streams[next].next) {
      end = follow(own.streams[next], end);
      own.tests += own.streams[next].size;
    }
    for (const State* next_state = own.arrived; next_state != end; ++next_state) {
      const State state = *next_state;
      std::uint64_t& ways = own.ways[(state & kLowMask) / 2];
      own.lows[size] = state;
      size += ways == 0 ? 1 : 0;
      ways += state & ~kLowMask;
    }
    own.arrivals += end - own.arrived;
  }
  merger = own;
  return size;
}

}  // namespace
}  // namespace pips::bidirectional
