#pragma once

#include "backends/bitset/kernel.h"
#include "backends/support/lanes.h"

// The kernel's look at a state: what options each item has left, whether one is wiped out, and which to branch on.
// `kLive` is the number of vectors of live options where that is 1, 2 or 4, and otherwise 0.
namespace pips::bitset {
namespace {

using Word = std::uint32_t;

template <Word kLive>
inline Word live_words(const Tables& tables) {
  return kLive != 0 ? kLive * kWidth : tables.live_words;
}

inline Header& header_of(const Tables& tables, Word* state) {
  return *reinterpret_cast<Header*>(state + tables.header_at);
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
    if (kLive == 0 && tables.relevant != nullptr) {
      const std::uint64_t* const relevant = tables.relevant + (std::size_t{first} / 64 * tables.lanes + lane) / kWidth;
      std::uint64_t any = 0;
      for (Word vector = 0; vector < kVectors; ++vector) any |= relevant[vector];
      rest &= any;
    }
    constexpr bool kMayOverflow = kCount && (kLive != 0 ? kLive * kWidth : 64) > kMostPartialCounts;
    do {
      UnsignedLanes some[kVectors] = {};
      for (Word words = 0; rest != 0 && (!kMayOverflow || words++ < kMostPartialCounts); rest &= rest - 1) {
        const std::size_t word = first + __builtin_ctzll(rest);
        const Word* column = tables.columns + word * tables.lanes + lane;
        const Lanes live = splat(options.words[word]);
#pragma GCC unroll 4
        for (std::size_t vector = 0; vector < kVectors; ++vector) {
          const Lanes named = load(column + vector * kWidth);
          some[vector] =
              kCount ? some[vector] + partial_count(named, live) : some[vector] | UnsignedLanes(named & live);
        }
      }
#pragma GCC unroll 4
      for (std::size_t vector = 0; vector < kVectors; ++vector)
        found[vector] = kCount ? found[vector] + finish_count(some[vector]) : found[vector] | Lanes(some[vector]);
    } while (kMayOverflow && rest != 0);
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

// Two states with one key have the same solutions below them. An item with no live option cannot matter again, once
// it is known not to be wiped out, so it shows as 0 whatever its residual. The others show their residuals, and those
// say which options are live. The live set itself is needed only where a branch can leave out options that would still
// fit.
[[gnu::always_inline]] inline void key_counters(const Tables& tables, unsigned char* key, std::size_t lane,
                                                Lanes residuals, Lanes found) {
  const Lanes shown = found != 0 ? residuals + 1 : 0;
  if (tables.narrow_counters) {
    store_bytes(key + lane, shown);
  } else {
    std::memcpy(key + sizeof(Word) * lane, &shown, sizeof shown);
  }
}

inline constexpr std::size_t kKeyBytesPerVector = (kWidth + 7) / 8;

[[gnu::noinline]] inline void mark_solved(const Tables& tables, Word* state) {
  Header& header = header_of(tables, state);
  header.branches = 0;
  if (tables.branches_on_counted)
    for (Word word = 0; word < tables.live_words; ++word) header.branches += __builtin_popcount(state[word]);
  header.lane = header.branches == 0 ? kSolved : kSolvedAndOpen;
}

struct Verdict {
  bool alive;
  bool forced;
};

// Does not branch on what it finds, so that the CPU can work on the next sibling meanwhile.
// Without `kRequired`, it takes the counts of the required items as they are.
template <Word kLive, bool kRequired = true>
[[gnu::always_inline]] inline Verdict scan(const Job& job, const Tables& tables, Word* state, std::uint64_t occupied) {
  Header& header = header_of(tables, state);
  unsigned char* const key = key_after(header);
  const Word* const residuals = state + live_words<kLive>(tables);
  const Word counted_end = job.keyed ? tables.counted_lanes : tables.unmet_lanes;
  const Options live{state, occupied};
  Word* const counts = state + live_words<kLive>(tables) + tables.counted_lanes;
  Word wiped_out = 0;
  Word unmet = header.open;
  Word forced = 0;  // 1 more than the last such lane, which is the same for every width of vector.
  const auto note_branches = [&](std::size_t lane, Lanes branches) {
    store(counts + lane, branches);
    const Word single = equal_bits(branches, splat(1));
    const Word found = (lane + 32 - __builtin_clz(single | 1)) & -Word{single != 0};
    forced = found > forced ? found : forced;
  };

  if (tables.branches_on_counted) {
    sweep<kLive, true>(tables, live, 0, counted_end, [&](std::size_t lane, Lanes found) {
      const Lanes need = load(residuals + lane) - load(tables.slack + lane);
      const Lanes heaviest = load(tables.heaviest + lane);
      wiped_out |= greater_bits(need, (heaviest == 0 && found != 0) ? need : found * heaviest);
      unmet |= greater_bits(need, Lanes{});
      // Of n options of weight 1, the first of k to be chosen is not among the last k - 1.
      note_branches(lane, need > 0 ? heaviest == 1 ? found - need + 1 : found : 0);
      key_counters(tables, key, lane, load(residuals + lane), found);
    });
  } else {
    sweep<kLive, false>(tables, live, 0, counted_end, [&](std::size_t lane, Lanes found) {
      wiped_out |= greater_bits(load(residuals + lane), load(tables.slack + lane)) & ~nonzero_bits(found);
      key_counters(tables, key, lane, load(residuals + lane), found);
    });
  }

  unsigned char* key_bits = key + tables.key_bits_at;
  Word with_options = kRequired ? 0 : header.open;
  sweep<kLive, true>(tables, live, tables.counted_lanes, kRequired ? tables.lanes : 0,
                     [&](std::size_t lane, Lanes found) {
                       const Word bits = nonzero_bits(found);
                       with_options += count_bits(bits);
                       note_branches(lane, found);
                       std::memcpy(key_bits, &bits, kKeyBytesPerVector);
                       key_bits += kKeyBytesPerVector;
                     });
  if (tables.branches_on_counted && job.keyed)
    for (Word byte = tables.key_live_at; byte < tables.key_bytes; byte += 8)
      std::memcpy(key + byte, state + (byte - tables.key_live_at) / sizeof(Word), 8);

  const bool alive = (wiped_out | (with_options ^ header.open)) == 0;
  header.lane = forced != 0 ? forced - 1 : kUnpicked;
  header.branches = 1;
  if (unmet == 0) mark_solved(job.tables, state);
  return {alive, static_cast<bool>(alive & (forced != 0))};
}

// Floats that are not negative compare as their bits do, and the low bits can carry the lane.
inline void pick(const Job& job, Word* state) {
  const Tables& tables = job.tables;
  const Word* const counts = state + tables.live_words + tables.counted_lanes;
  Lanes best = splat(INT32_MAX);
  const auto rank = [&](Word first, Word end) {
    for (Word lane = first; lane < end; lane += kWidth) {
      const Lanes branches = load(counts + lane);
      const auto score = Lanes(__builtin_convertvector(branches, FloatLanes) * load(job.costs + lane));
      best = branches != 0 ? least(best, (score & ~splat(tables.lane_mask)) | (lane_numbers() + splat(lane))) : best;
    }
  };
  if (tables.branches_on_counted) rank(0, tables.unmet_lanes);
  rank(tables.counted_lanes, tables.lanes);
  Header& header = header_of(tables, state);
  header.lane = least_lane(best) & tables.lane_mask;
  header.branches = counts[header.lane];
}

}  // namespace
}  // namespace pips::bitset
