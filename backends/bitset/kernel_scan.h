#pragma once

#include "backends/bitset/kernel.h"
#include "backends/bitset/lanes.h"

// The kernel's look at a state: what options each item has left, whether one starves, and which to branch on.
// `kLive` is the number of vectors of live options where that is 1, 2 or 4, and otherwise 0.
namespace pips::bitset {
namespace {

using Word = std::uint32_t;

template <Word kLive>
inline Word live_words(const Tables& tables) {
  return kLive != 0 ? kLive * kWidth : tables.live_words;
}

template <Word kLive>
inline Header& header_of(const Tables& tables, Word* state) {
  return *reinterpret_cast<Header*>(state + live_words<kLive>(tables) + tables.tallied_lanes);
}

inline unsigned char* key_after(Header& header) { return reinterpret_cast<unsigned char*>(&header + 1); }

// A bit for each of up to 64 words from `first` that is not zero.
template <Word kLive>
inline std::uint64_t nonzero_words(const Tables& tables, const Word* words, Word first) {
  std::uint64_t bits = 0;
  for (Word offset = 0; offset < 64 && first + offset < live_words<kLive>(tables); offset += kWidth)
    bits |= std::uint64_t{nonzero_bits(load(words + first + offset))} << offset;
  return bits;
}

// A set of options, and a bit for each of its words that may not be zero. A wide set finds those as it goes.
struct Options {
  const Word* words;
  std::uint64_t occupied;
};

// Looks at kVectors * kWidth items at once, and calls `use(lane, found)` for each vector of them. As `columns` is
// laid out by word, each item adds up in a lane of its own, and an empty word costs nothing. Without `kCount`, which
// takes three instructions in place of one, `found` says only whether the item has options.
template <Word kLive, bool kCount, Word kVectors, class Use>
[[gnu::always_inline]] inline void sweep_vectors(const Tables& tables, Options options, Word lane, const Use& use) {
  Lanes found[kVectors] = {};
  for (Word first = 0; first < live_words<kLive>(tables); first += 64) {
    std::uint64_t rest = kLive != 0 ? options.occupied : nonzero_words<kLive>(tables, options.words, first);
    for (; rest != 0; rest &= rest - 1) {
      const std::size_t word = first + __builtin_ctzll(rest);
      const Word* column = tables.columns + word * tables.lanes + lane;
      const Lanes live = splat(options.words[word]);
#pragma GCC unroll 4
      for (std::size_t vector = 0; vector < kVectors; ++vector) {
        const Lanes named = live & load(column + vector * kWidth);
        found[vector] = kCount ? found[vector] + popcount(named) : found[vector] | named;
      }
    }
  }
#pragma GCC unroll 4
  for (Word vector = 0; vector < kVectors; ++vector) use(std::size_t{lane} + vector * kWidth, found[vector]);
}

template <Word kLive, bool kCount, class Use>
[[gnu::always_inline]] inline void sweep(const Tables& tables, Options options, Word lane, Word end, const Use& use) {
  for (; lane < end; lane += 4 * kWidth) {
    const Word vectors = (end - lane) / kWidth;
    if (vectors >= 4) {
      sweep_vectors<kLive, kCount, 4>(tables, options, lane, use);
    } else if (vectors == 3) {
      sweep_vectors<kLive, kCount, 3>(tables, options, lane, use);
    } else if (vectors == 2) {
      sweep_vectors<kLive, kCount, 2>(tables, options, lane, use);
    } else {
      sweep_vectors<kLive, kCount, 1>(tables, options, lane, use);
    }
  }
}

// Floats that are not negative compare as their bits do, and the low bits can carry the lane. A forced item ranks 0.
inline Lanes rank(const Job& job, std::size_t lane, Lanes branches) {
  const auto score = Lanes(__builtin_convertvector(branches, FloatLanes) * load(job.costs + lane));
  return (branches > 1 ? score & ~splat(job.tables.lane_mask) : 0) | (lane_numbers() + splat(lane));
}

// Two states with one key have the same solutions below them. An item with no live option cannot matter again, once
// it is known not to starve, so it shows as 0 whatever its room. The others show their rooms, and those say which
// options are live. The live set itself is needed only where a branch can leave out options that would still fit.
inline void key_tallies(const Tables& tables, unsigned char* key, std::size_t lane, Lanes rooms, Lanes found) {
  const Lanes shown = found != 0 ? rooms + 1 : 0;
  if (tables.narrow_tallies) {
    store_bytes(key + lane, shown);
  } else {
    std::memcpy(key + sizeof(Word) * lane, &shown, sizeof shown);
  }
}

inline constexpr std::size_t kKeyBytesPerVector = (kWidth + 7) / 8;

template <Word kLive>
[[gnu::noinline]] void mark_solved(const Tables& tables, Word* state) {
  Header& header = header_of<kLive>(tables, state);
  header.branches = 0;
  if (tables.branches_on_tallied)
    for (Word word = 0; word < live_words<kLive>(tables); ++word) header.branches += __builtin_popcount(state[word]);
  header.lane = header.branches == 0 ? kSolved : kSolvedAndOpen;
}

struct Verdict {
  bool alive;
  bool forced;
};

// Does not branch on what it finds, so that the CPU can work on the next sibling meanwhile.
template <Word kLive>
[[gnu::always_inline]] inline Verdict scan(const Job& job, Word* state, std::uint64_t occupied) {
  const Tables& tables = job.tables;
  Header& header = header_of<kLive>(tables, state);
  unsigned char* const key = key_after(header);
  const Word* const rooms = state + live_words<kLive>(tables);
  const Word tallied_end = job.keyed ? tables.tallied_lanes : tables.needy_lanes;
  const Options live{state, occupied};
  Word* const counts = job.counts;
  Lanes best = splat(INT32_MAX);
  Word starving = 0;

  if (tables.branches_on_tallied) {
    sweep<kLive, true>(tables, live, 0, tallied_end, [&](std::size_t lane, Lanes found) {
      const Lanes need = load(rooms + lane) - load(tables.slack + lane);
      const Lanes heaviest = load(tables.heaviest + lane);
      starving |= nonzero_bits(need > ((heaviest == 0 && found != 0) ? need : found * heaviest));
      // Of n options of weight 1, the first of k to be chosen is not among the last k - 1.
      const Lanes branches = heaviest == 1 ? found - need + 1 : found;
      best = need > 0 ? least(best, rank(job, lane, branches)) : best;
      store(counts + lane, branches);
      key_tallies(tables, key, lane, load(rooms + lane), found);
    });
  } else {
    sweep<kLive, false>(tables, live, 0, tallied_end, [&](std::size_t lane, Lanes found) {
      starving |= greater_bits(load(rooms + lane), load(tables.slack + lane)) & ~nonzero_bits(found);
      key_tallies(tables, key, lane, load(rooms + lane), found);
    });
  }

  unsigned char* key_bits = key + tables.key_bits_at;
  Word with_options = 0;
  sweep<kLive, true>(tables, live, tables.tallied_lanes, tables.lanes, [&](std::size_t lane, Lanes found) {
    const Word bits = nonzero_bits(found);
    with_options += count_bits(bits);
    best = found != 0 ? least(best, rank(job, lane, found)) : best;
    store(counts + lane, found);
    std::memcpy(key_bits, &bits, kKeyBytesPerVector);
    key_bits += kKeyBytesPerVector;
  });
  if (tables.branches_on_tallied && job.keyed)
    for (Word byte = tables.key_live_at; byte < tables.key_bytes; byte += 8)
      std::memcpy(key + byte, state + (byte - tables.key_live_at) / sizeof(Word), 8);

  const bool alive = (starving | (with_options ^ header.open)) == 0;
  const auto choice = static_cast<Word>(least_lane(best));
  if (choice == INT32_MAX) {
    mark_solved<kLive>(tables, state);
    return {alive, false};
  }
  header.lane = choice & tables.lane_mask;
  header.branches = counts[header.lane];
  return {alive, static_cast<bool>(alive & (choice <= tables.lane_mask))};
}

}  // namespace
}  // namespace pips::bitset
