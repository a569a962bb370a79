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
    // The new ones are picked out afterwards: a store whose place hung on the table would hold up the next load.
    const std::size_t count = end - own.arrived;
    std::uint32_t* const marked = own.lows + size;
    for (std::size_t index = 0; index < count; ++index) {
      const State state = own.arrived[index];
      std::uint64_t& ways = own.ways[(state & kLowMask) / 2];
      const std::uint64_t before = ways;
      ways = before + (state & ~kLowMask);
      marked[index] = (state & kLowMask) | -std::uint32_t{before != 0};
    }
    for (std::size_t first = 0; first < count; first += kWidth) {
      Lanes lows;
      std::memcpy(&lows, marked + first, sizeof lows);
      const std::uint32_t are_new =
          greater_bits(lows, splat(UINT32_MAX)) & greater_bits(splat(count - first), lane_numbers());
      store_chosen(own.lows + size, lows, are_new);
      size += count_bits(are_new);
    }
    own.arrivals += count;
  }
  merger = own;
  return size;
}

}  // namespace
}  // namespace pips::bidirectional
