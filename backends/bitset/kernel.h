#pragma once

#include <cstddef>
#include <cstdint>

// The part of the engine that is compiled once for each instruction set. It shares only plain data with the rest, so
// no inline function that was built for one instruction set can be linked into another's code.
namespace pips::bitset {

// Options are numbered densely and held as bits. Items are numbered as the lanes of a few vectors:
//
//   | tallied ... pad | required ... optional ... pad |
//
// A tallied item keeps its room, or its color. The others take one option at most, so their room is 1 or 0.
//
// A state is a fixed run of words, and is never changed back: each child is a new copy.
//
//   | live options ... pad | room of each lane | Header | key |
//
// Invariant: an option is live exactly when it fits all rooms and colors and no earlier branch has tried it.
struct Header {
  std::uint32_t option;    // The one that led here.
  std::uint32_t lane;      // The item to branch on, or one of the two below.
  std::uint32_t branches;  // How many options of that item are still to try.
  std::uint32_t ordinal;   // Among the parent's branches, counted down to 1.
  std::uint64_t hash;      // Of the key. The search fills it in.
};

// Every lower bound is met, so the state is a solution. It may have live options, which extend it to more.
inline constexpr std::uint32_t kSolved = UINT32_MAX;
inline constexpr std::uint32_t kSolvedAndOpen = UINT32_MAX - 1;
inline constexpr std::uint32_t kNoChoice = UINT32_MAX;

// What choosing an option does to one item: the room falls by `weight`, or becomes `color`, and the options in row
// `row + min(room, last_row)` of Tables::conflicts die.
struct Step {
  std::uint32_t lane;
  std::int32_t weight;
  std::uint32_t row;
  std::int16_t last_row;  // kRanked if the weights are too large to have a row each.
  std::int16_t color;
};

inline constexpr std::int16_t kRanked = -1;

struct Tables {
  std::uint32_t live_words;  // Padded to whole vectors, as are the lane counts.
  std::uint32_t lanes;
  std::uint32_t tallied_lanes;
  std::uint32_t needy_lanes;  // Past these there are only optional items.
  std::uint32_t lane_mask;    // Enough low bits to hold a lane's number.
  std::uint32_t state_words;

  const std::uint32_t* columns;    // [word of options][lane]: those of the 32 options that name the item.
  const std::uint32_t* conflicts;  // [row][word of options]
  const std::uint32_t* first_row;  // [lane]: the row of all the item's options.
  const std::uint32_t* slack;      // [lane]: the room at which the lower bound is met.
  const std::uint32_t* heaviest;   // [lane]: the largest weight, or 0 where sums of it could overflow.
  const std::int32_t* ranked;      // [row] of a ranked item: the least room that no longer needs this row.
  const std::uint32_t* step_starts;
  const Step* steps;

  // The key: | a bit for each other lane | a byte or word for each tallied item | the live options, if needed |
  std::uint32_t key_bytes;  // Padded to a multiple of 8.
  std::uint32_t key_tallies_at;
  std::uint32_t key_live_at;
  std::uint32_t key_live_bytes;
  bool narrow_tallies;
};

// The next item is the one with a single option if there is one, else that with the least options * slope + offset.
struct Preference {
  const float* slope;
  const float* offset;
};

struct Job {
  Tables tables;
  Preference preference;
  bool keyed;              // Whether states need their keys.
  std::uint32_t* counts;   // Scratch for a word a lane. It holds the option counts of the last state made.
  std::uint32_t* scratch;  // A word for each live word.
  std::uint32_t* blame;    // If set, counts for each lane the dead ends at which the item starved.
};

struct Kernel {
  const char* name;
  std::uint32_t width;  // Lanes in a vector.
  // Fills in the header and key from the live options and rooms. False at a dead end.
  bool (*inspect)(const Job& job, std::uint32_t* state);
  // Tries up to `most` of the state's remaining branches, and writes the children that are not dead ends one after
  // another. Returns the end of those.
  std::uint32_t* (*expand)(const Job& job, std::uint32_t* state, std::uint32_t* children, std::uint32_t most);
};

extern const Kernel kPortableKernel;
extern const Kernel kAvx2Kernel;
extern const Kernel kAvx512Kernel;

}  // namespace pips::bitset
