#pragma once

#include <cstddef>
#include <cstdint>

// The part of the engine that is compiled once for each instruction set. As with the other kernels, it shares only
// plain data with the rest.
namespace pips::bidirectional {

// A state keeps so many of the lowest bits of its subset.
inline constexpr int kMostLowBits = 16;
inline constexpr int kWaysBits = 64 - kMostLowBits;
// | the ways to reach it | its low bits |
using State = std::uint64_t;
inline constexpr State kOneWay = State{1} << kMostLowBits;
inline constexpr State kLowMask = kOneWay - 1;

inline constexpr std::size_t kStatesPerVector = 8;    // At most. A kernel may read or write so many past the last.
inline constexpr std::size_t kArrivalsAtOnce = 1024;  // And one more stream. They stay in the first cache.

// A group of parents on its way along an arc. A state goes on if `(state & care) == wanted`.
struct Stream {
  const State* states;
  std::uint32_t size;
  std::uint32_t twins;
  std::uint32_t option;
  std::uint32_t next;  // Into the same group, or 0.
  std::uint16_t care;
  std::uint16_t wanted;
  std::uint16_t taken;
};

struct Merger {
  const Stream* streams;
  State* arrived;
  // [low bits but the lowest, which follows from the others]: as a state holds them. All 0 between groups.
  std::uint64_t* ways;
  std::uint32_t* lows;
  std::uint64_t tests;  // So far.
  std::uint64_t arrivals;
};

// Adds up the ways to the states of one group, and lists their low bits. Returns how many there are.
using Kernel = std::size_t (*)(Merger& merger, std::uint32_t first_stream);

extern const Kernel kAvx512Kernel;
extern const Kernel kAvx2Kernel;
extern const Kernel kPortableKernel;

inline constexpr const Kernel* kKernels[] = {&kAvx512Kernel, &kAvx2Kernel, &kPortableKernel};  // By InstructionSet.

}  // namespace pips::bidirectional
