#pragma once

#include <cstdint>

// What propagation shares with the kernels. As in kernel.h, it is plain data.
namespace pips::frontier {

// A state is packed into a row of a few words, and a block holds 512 rows. Turned on its side, a block is a slice for
// each bit of the row, and one instruction on slices takes a step for all 512 states.
//
//   as rows:   slices[64 * w + s % 64].words[s / 64] is word w of state s
//   as slices: slices[b].words[s / 64] >> s % 64     is bit b of state s
inline constexpr std::uint32_t kSliceWords = 8;
inline constexpr std::uint32_t kBlockStates = 64 * kSliceWords;
inline constexpr std::uint32_t kMostRowWords = 32;
inline constexpr std::uint32_t kMostRowBits = 64 * kMostRowWords;

struct alignas(64) Slice {
  std::uint64_t words[kSliceWords];
};

// A slice's place in its array, counted in words, which saves a shift at each use.
using SliceId = std::uint16_t;
inline constexpr std::uint32_t kMostSlices = (UINT16_MAX + 1) / kSliceWords;

// Lists of slices come in fours, filled up with one that changes nothing, so that loops over them are short.
struct Quad {
  SliceId ids[4];
};

struct QuadRange {
  std::uint32_t begin;
  std::uint32_t end;
};

// A fact is a slice that says in which states something holds. The row's bits come first, then "never" and "always",
// and then one for each gate. A gate holds where `either` does, or `both` and `also` do.
struct Gate {
  SliceId either;
  SliceId both;
  SliceId also;
};

// Where a row describes an item that is not required.
struct FieldSlices {
  std::uint16_t first_bit;
  std::uint16_t bits;
  SliceId unmet;  // The fact that it is short of its lower bound.
};

// Items are numbered with the required ones first, and the bits of those have the same numbers.
struct SliceTables {
  std::uint32_t row_words;
  std::uint32_t gate_count;
  std::uint32_t required_items;
  std::uint32_t items;
  const Gate* gates;
  const Quad* needs;          // An option is live where all the facts that it needs hold.
  const FieldSlices* fields;  // [item, from the first that is not required]
  const float* costs;         // [required item]: what each of its options counts for in the ranking.
};

struct PackedOption {
  std::uint32_t first_need;
  std::uint16_t need_quads;
  std::uint16_t number;
};

// The options that may be live in a layer.
struct ActiveTables {
  std::uint32_t size;
  const PackedOption* options;  // And one more, to go with the empty slice that fills up the lists.
  const QuadRange* lists;       // [item]: its options, as slices of Block::live.
  const Quad* members;
};

// A branch of one of a block's states: | the option | the state's place in the block, 9 bits |
using Branch = std::uint32_t;

struct Block {
  SliceTables tables;
  ActiveTables active;
  Slice* facts;
  Slice* live;               // [place among the active options], and then one that is empty.
  Slice* has_option;         // [required item]
  Slice* has_two;            // [required item]
  std::uint32_t* order;      // The required items, the best to branch on first.
  std::uint32_t* queue;      // Scratch space: two aligned runs of `queue_size` words.
  std::uint32_t queue_size;  // A vector more than the block can have branches.
  Slice states;              // The ones that matter. Each step leaves fewer.
  Slice solved;
};

}  // namespace pips::frontier
