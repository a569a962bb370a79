#pragma once

#include <cstddef>
#include <cstdint>

// The part of the engine that is compiled once for each instruction set. It shares only plain data with the rest, so
// no inline function that was built for one instruction set can be linked into another's code.
namespace pips::bitset {

// Options are numbered densely and held as bits. Items are numbered as the lanes of a few vectors:
//
//   | counted, with a lower bound ... without one ... pad | required ... pad |
//
// A required item takes exactly one option, so it is open while it has live options. A counted item is any other,
// and keeps its residual capacity or its color. A state is a fixed run of words, and each child is a new copy:
//
//   | live options ... pad | residual of each counted lane | branches of each lane | Header | key |
//
// Invariant: an option is live exactly when it fits all residuals and colors and no earlier branch has tried it.
struct Header {
  static constexpr std::uint32_t kLongestTrail = 7;

  std::uint32_t lane;      // The item to branch on, or one of the three below.
  std::uint32_t branches;  // How many options of that item are still to try.
  std::uint32_t open;      // Required items that have no option yet.
  std::uint32_t ordinal;   // Among the parent's branches, counted down to 1.
  std::uint32_t trail_length;
  std::uint32_t trail[kLongestTrail];  // The branch that led here, and the options that it forced.
  std::uint64_t hash;                  // Of the key. The search fills it in.
};

// Every lower bound is met, so the state is a solution. It may have live options, which extend it to more.
inline constexpr std::uint32_t kSolved = UINT32_MAX;
inline constexpr std::uint32_t kSolvedAndOpen = UINT32_MAX - 1;
// No item is forced. Most such states turn out to be cached, so the choice waits for Kernel::pick.
inline constexpr std::uint32_t kUnpicked = UINT32_MAX - 2;

// What choosing an option does to an item with weights or colors: the residual becomes `(residual & keep) - weight`,
// and the options in row `row + min(residual, last_row)` of Tables::conflicts die.
struct CounterStep {
  std::uint32_t lane;
  std::int32_t weight;
  std::uint32_t row;
  std::int16_t last_row;  // kRanked if the weights are too large to have a row each.
  std::int16_t keep;
};

inline constexpr std::int16_t kRanked = -1;

// Running totals over the options before this one.
struct StepStarts {
  std::uint32_t closings;
  std::uint32_t counters;
  std::uint32_t required;
};

struct Tables {
  std::uint32_t live_words;  // Padded to whole vectors, as are the lane counts.
  std::uint32_t lanes;
  std::uint32_t counted_lanes;
  std::uint32_t unmet_lanes;  // The counted lanes past these have no lower bound.
  std::uint32_t lane_mask;    // Enough low bits to hold a lane's number.
  std::uint32_t header_at;
  std::uint32_t state_words;
  bool branches_on_counted;  // Needed only if some option names no required item.

  const std::uint32_t* columns;    // [word of options][lane]: those of the 32 options that name the item.
  const std::uint32_t* conflicts;  // [row][word of options]. The row with a lane's number has all its options.
  const std::uint32_t* slack;      // [counted lane]: the residual at which the lower bound is met.
  const std::uint32_t* heaviest;   // [counted lane]: the largest weight, or 0 where sums of it could overflow.
  const std::int32_t* ranked;      // [row] of a ranked item: the least residual that is past this row.
  // [run of 64 words][vector of lanes]: a bit for each word that names one of the items. Only in a wide matrix.
  const std::uint64_t* relevant;
  const StepStarts* step_starts;
  const std::uint32_t* closings;  // The lanes whose options all die.
  const CounterStep* counters;

  // The key: | a byte or word for each counted item | a bit for each required one | the live options, if needed |
  std::uint32_t key_bytes;  // A multiple of 8.
  std::uint32_t key_bits_at;
  std::uint32_t key_live_at;
  bool narrow_counters;
};

struct Job {
  Tables tables;
  const float* costs;       // [lane]. The next item is a forced one, or else that with the least options times cost.
  bool keyed;               // Whether states need their keys.
  std::uint32_t* scratch;   // As long as a state.
  std::uint32_t* failures;  // If set, counts for each lane the dead ends at which the item was wiped out.
  std::uint64_t nodes;      // Goes up by one for each option that is chosen, or item that is counted lazily.
};

struct Kernel {
  std::uint32_t width;  // Lanes in a vector.
  // For each lane, how many of the options name its item.
  void (*count)(const Tables& tables, const std::uint32_t* options, std::uint32_t* counts);
  // Fills in the rest of a state from its options and residuals. False at a dead end.
  bool (*inspect)(Job& job, std::uint32_t* state);
  // Chooses the item to branch on, and fills in the header with it.
  void (*pick)(const Job& job, std::uint32_t* state);
  // Tries up to `most` (at most 32) of the state's remaining branches, each with the options that it forces, and
  // writes the children one after another. Returns a bit for each that is not a dead end.
  std::uint32_t (*expand)(Job& job, std::uint32_t* state, std::uint32_t* children, std::uint32_t most);
  // Takes one option, for a job that is not keyed and branches on counted items. Of the required items it counts only
  // those that had up to `scarce` options, and those whose lanes have a bit in `near`. The others keep their counts,
  // which may now be too high, and so may hide a dead end for a while. False at one that it sees.
  bool (*advance_lazily)(Job& job, std::uint32_t* parent, std::uint32_t option, std::uint32_t* child,
                         const std::uint32_t* near, std::uint32_t scarce);
};

extern const Kernel kPortableKernel;
extern const Kernel kAvx2Kernel;
extern const Kernel kAvx512Kernel;

}  // namespace pips::bitset
