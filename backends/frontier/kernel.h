#pragma once

#include "backends/frontier/block.h"

// The part of the engine that is compiled once for each instruction set. It shares only plain data with the rest, so
// no inline function that was built for one instruction set can be linked into another's code.
namespace pips::frontier {

// What an option asks of one 32-bit half of a row. Adding `over` or `under` carries into the guard bit above a
// counter exactly if the option would take that past its upper bound, or keep its lower bound within reach.
struct HalfTest {
  std::uint32_t care;
  std::uint32_t value;
  std::uint32_t over;
  std::uint32_t under;
};

// A half that a step looks at, and its guard bits that must stay clear and become set.
struct TestedHalf {
  std::uint32_t place;
  std::uint32_t over_guards;
  std::uint32_t under_guards;
};

// A block of states before one step of a fixed order.
struct Selection {
  const std::uint32_t* values;  // [half that is tested][state of the block]
  std::uint32_t states;
  const TestedHalf* halves;
  std::uint32_t half_count;
  const HalfTest* tests;  // [option of the step][half that is tested]
  std::uint32_t next_option;
  std::uint32_t options;
};

struct Kernel {
  // Writes a branch for each state that passes each option's tests, and returns how many. It stops after the option
  // that makes them a block's worth, and may write a vector past them.
  std::uint32_t (*select)(Selection& selection, Branch* branches);
  // Takes the rows in `facts` and finds their live options. Drops the states in which an item is wiped out, and marks
  // those that are solutions. The rows come back with all that can no longer matter cleared, so that more are equal.
  void (*propagate)(Block& block);
  // Fills in the order from what the propagated states have left.
  void (*rank)(Block& block);
  // Writes the branches of the propagated states, and returns how many. It may write a vector past them. Sets the flag
  // in `lasting` of each active option that may be live after one of them.
  std::uint32_t (*branch)(Block& block, Branch* branches, std::uint8_t* lasting);
};

extern const Kernel kAvx512Kernel;
extern const Kernel kAvx2Kernel;
extern const Kernel kPortableKernel;

inline constexpr const Kernel* kKernels[] = {&kAvx512Kernel, &kAvx2Kernel, &kPortableKernel};  // By InstructionSet.

}  // namespace pips::frontier
