#pragma once

#include <cstddef>

#include "backends/frontier/block.h"
#include "backends/support/lanes.h"

// Logic on whole slices, in as many vectors as this instruction set needs for one.
namespace pips::frontier {
namespace {

using pips::load;
using pips::store;

using WideLanes [[gnu::vector_size(sizeof(Lanes)), gnu::may_alias]] = std::uint64_t;
constexpr std::size_t kVectorsPerSlice = sizeof(Slice) / sizeof(WideLanes);

// A slice in registers.
struct States {
  WideLanes vectors[kVectorsPerSlice];

  template <class Make>
  [[gnu::always_inline]] static States from(const Make& make) {
    States states;
#pragma GCC unroll 4
    for (std::size_t part = 0; part < kVectorsPerSlice; ++part) states.vectors[part] = make(part);
    return states;
  }

  States operator&(const States& other) const {
    return from([&](std::size_t part) { return vectors[part] & other.vectors[part]; });
  }
  States operator|(const States& other) const {
    return from([&](std::size_t part) { return vectors[part] | other.vectors[part]; });
  }
  States operator~() const {
    return from([&](std::size_t part) { return ~vectors[part]; });
  }

  bool any() const {
    WideLanes all = vectors[0];
    for (std::size_t part = 1; part < kVectorsPerSlice; ++part) all |= vectors[part];
    return nonzero_bits(Lanes(all)) != 0;
  }

  std::uint32_t size() const {
    Lanes counts{};
    for (const WideLanes& vector : vectors) counts += popcount(Lanes(vector));
    return sum_of_lanes(counts);
  }
};

inline WideLanes* vectors_of(Slice& slice) { return reinterpret_cast<WideLanes*>(&slice); }

inline States load(Slice& slice) {
  return States::from([&](std::size_t part) { return vectors_of(slice)[part]; });
}

inline void store(Slice& slice, const States& states) {
#pragma GCC unroll 4
  for (std::size_t part = 0; part < kVectorsPerSlice; ++part) vectors_of(slice)[part] = states.vectors[part];
}

inline Slice& slice_at(Slice* slices, SliceId id) {
  return *reinterpret_cast<Slice*>(reinterpret_cast<std::uint64_t*>(slices) + id);
}

// Calls `use(slice)` with the four slices of `slices` that the quad names.
template <class Use>
[[gnu::always_inline]] inline void for_each_in(const Quad& quad, Slice* slices, const Use& use) {
#pragma GCC unroll 4
  for (const SliceId id : quad.ids) use(slice_at(slices, id));
}

// Calls `use(slice)` with the slice in `live` of each of the item's options, and perhaps the empty one.
template <class Use>
[[gnu::always_inline]] inline void for_each_option(const ActiveTables& active, std::size_t item, Slice* live,
                                                   const Use& use) {
  const QuadRange list = active.lists[item];
  for (const Quad* quad = active.members + list.begin; quad != active.members + list.end; ++quad)
    for_each_in(*quad, live, use);
}

// Three rounds of a transposition, on eight slices that lie kStep apart. A round swaps the two off-diagonal quarters
// of every square of its size.
template <std::size_t kStep>
[[gnu::always_inline]] inline void swap_quarters(Slice* first, std::size_t part) {
  WideLanes held[8];
#pragma GCC unroll 8
  for (std::size_t index = 0; index < 8; ++index) held[index] = vectors_of(first[index * kStep])[part];
#pragma GCC unroll 3
  for (std::size_t apart = 4; apart != 0; apart /= 2) {
    const std::size_t shift = apart * kStep;
    const std::uint64_t low = UINT64_MAX / ((std::uint64_t{1} << shift) + 1);
#pragma GCC unroll 8
    for (std::size_t index = 0; index < 8; ++index) {
      if ((index & apart) != 0) continue;
      const WideLanes upper = held[index];
      const WideLanes lower = held[index + apart];
      held[index] = (upper & low) | (lower << shift & ~low);
      held[index + apart] = (upper >> shift & low) | (lower & ~low);
    }
  }
#pragma GCC unroll 8
  for (std::size_t index = 0; index < 8; ++index) vectors_of(first[index * kStep])[part] = held[index];
}

// Turns rows into slices, or back.
inline void transpose(Slice* slices, std::size_t row_words) {
  for (Slice* square = slices; square != slices + 64 * row_words; square += 64) {
    for (std::size_t part = 0; part < kVectorsPerSlice; ++part) {
      for (std::size_t index = 0; index < 8; ++index) swap_quarters<8>(square + index, part);
      for (std::size_t index = 0; index < 8; ++index) swap_quarters<1>(square + 8 * index, part);
    }
  }
}

}  // namespace
}  // namespace pips::frontier
