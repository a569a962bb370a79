#pragma once

#include "backends/bitset/kernel.h"
#include "backends/bitset/lanes.h"

// The kernel's one source. Each kernel_*.cpp compiles it with its own flags.
namespace pips::bitset {
namespace {

using Word = std::uint32_t;

inline Header& header_of(const Tables& tables, Word* state) {
  return *reinterpret_cast<Header*>(state + tables.live_words + tables.lanes);
}

// A bit for each of up to 64 words from `first` that is not zero.
inline std::uint64_t nonzero_words(const Tables& tables, const Word* words, Word first) {
  std::uint64_t bits = nonzero_bits(load(words + first));
  for (Word offset = kWidth; offset < 64 && first + offset < tables.live_words; offset += kWidth)
    bits |= std::uint64_t{nonzero_bits(load(words + first + offset))} << offset;
  return bits;
}

// Counts the live options of kVectors * kWidth items at once. As `columns` is laid out by word, each item adds up
// in a lane of its own, and a word with no live option costs nothing.
template <Word kVectors>
inline void count_vectors(const Tables& tables, const Word* live, Word first_lane, Word* counts) {
  Lanes sums[kVectors] = {};
  for (Word first = 0; first < tables.live_words; first += 64) {
    for (std::uint64_t rest = nonzero_words(tables, live, first); rest != 0; rest &= rest - 1) {
      const std::size_t word = first + __builtin_ctzll(rest);
      const Word* column = tables.columns + word * tables.lanes + first_lane;
      const Lanes options = splat(live[word]);
#pragma GCC unroll 8
      for (Word vector = 0; vector < kVectors; ++vector)
        sums[vector] += popcount(options & load(column + vector * kWidth));
    }
  }
#pragma GCC unroll 8
  for (Word vector = 0; vector < kVectors; ++vector) store(counts + first_lane + vector * kWidth, sums[vector]);
}

inline void count_options(const Tables& tables, const Word* live, Word lanes, Word* counts) {
  for (Word lane = 0; lane < lanes; lane += 8 * kWidth) {
    switch ((lanes - lane) / kWidth) {
      case 1: count_vectors<1>(tables, live, lane, counts); break;
      case 2: count_vectors<2>(tables, live, lane, counts); break;
      case 3: count_vectors<3>(tables, live, lane, counts); break;
      case 4: count_vectors<4>(tables, live, lane, counts); break;
      case 5: count_vectors<5>(tables, live, lane, counts); break;
      case 6: count_vectors<6>(tables, live, lane, counts); break;
      case 7: count_vectors<7>(tables, live, lane, counts); break;
      default: count_vectors<8>(tables, live, lane, counts);
    }
  }
}

// Lanes are set where an item can no longer reach its lower bound.
inline Lanes starved(const Tables& tables, Word lane, Lanes need, Lanes counts) {
  if (lane >= tables.tallied_lanes) return need > counts;
  const Lanes heaviest = load(tables.heaviest + lane);
  return need > ((heaviest == 0 && counts != 0) ? need : counts * heaviest);
}

// Two states with one key have the same solutions below them. An item with no live option cannot matter again, once
// it is known not to starve, so it shows as 0 whatever its room. The rest show their rooms, which say which options
// are live; the live set itself is needed only where a branch can leave out options that would still fit.
inline void write_key(const Tables& tables, Word* state, const Word* counts) {
  auto* key = reinterpret_cast<unsigned char*>(&header_of(tables, state) + 1);
  std::memset(key + tables.key_live_at - 8, 0, 8);
  for (Word first = tables.tallied_lanes; first < tables.lanes; first += 64) {
    std::uint64_t bits = 0;
    for (Word offset = 0; offset < 64 && first + offset < tables.lanes; offset += kWidth)
      bits |= std::uint64_t{nonzero_bits(load(counts + first + offset))} << offset;
    std::memcpy(key + (first - tables.tallied_lanes) / 8, &bits, 8);
  }
  for (Word lane = 0; lane < tables.tallied_lanes; lane += kWidth) {
    const Lanes rooms = load(counts + lane) != 0 ? load(state + tables.live_words + lane) + 1 : 0;
    if (tables.narrow_tallies) {
      store_bytes(key + tables.key_tallies_at + lane, rooms);
    } else {
      std::memcpy(key + tables.key_tallies_at + sizeof(Word) * lane, &rooms, sizeof rooms);
    }
  }
  for (Word byte = 0; byte < tables.key_live_bytes; byte += 8)
    std::memcpy(key + tables.key_live_at + byte, state + byte / sizeof(Word), 8);
}

[[gnu::noinline]] inline void blame_starved(const Job& job, const Word* rooms) {
  for (Word lane = 0; lane < job.tables.needy_lanes; lane += kWidth) {
    const Lanes need = load(rooms + lane) - load(job.tables.slack + lane);
    store(job.blame + lane, load(job.blame + lane) - starved(job.tables, lane, need, load(job.counts + lane)));
  }
}

[[gnu::always_inline]] inline bool inspect_state(const Job& job, const Tables& tables, Word* state) {
  const Word* rooms = state + tables.live_words;
  count_options(tables, state, job.keyed ? tables.lanes : tables.needy_lanes, job.counts);

  // Floats that are not negative compare as their bits do, and the low bits carry the lane.
  Lanes dead{};
  Lanes best = splat(INT32_MAX);
  for (Word lane = 0; lane < tables.needy_lanes; lane += kWidth) {
    const Lanes counts = load(job.counts + lane);
    const Lanes need = load(rooms + lane) - load(tables.slack + lane);
    dead |= starved(tables, lane, need, counts);
    const Lanes spare = counts - (lane < tables.tallied_lanes ? load(tables.heaviest + lane) == 1 ? need : 1 : need);
    const FloatLanes score = __builtin_convertvector(spare, FloatLanes) * load(job.preference.slope + lane) +
                             load(job.preference.offset + lane);
    const Lanes ranked = counts > 1 ? Lanes(score) & ~splat(tables.lane_mask) : 0;
    best = need > 0 ? least(best, ranked | (lane_numbers() + splat(lane))) : best;
  }
  if (nonzero_bits(dead) != 0) {
    if (job.blame != nullptr) blame_starved(job, rooms);
    return false;
  }

  Header& header = header_of(tables, state);
  if (const std::int32_t choice = least_lane(best); choice != INT32_MAX) {
    header.lane = choice & tables.lane_mask;
    header.branches = job.counts[header.lane];
    // Of n options of weight 1, the first of k to be chosen is not among the last k - 1.
    if (header.lane < tables.tallied_lanes && tables.heaviest[header.lane] == 1)
      header.branches -= rooms[header.lane] - tables.slack[header.lane] - 1;
  } else {
    Lanes live{};
    for (Word word = 0; word < tables.live_words; word += kWidth) live += popcount(load(state + word));
    header.branches = 0;
    if (nonzero_bits(live) != 0)
      for (Word lane = 0; lane < kWidth; ++lane) header.branches += live[lane];
    header.lane = header.branches == 0 ? kSolved : kSolvedAndOpen;
  }
  if (job.keyed) write_key(tables, state, job.counts);
  return true;
}

inline Word ranked_row(const Tables& tables, Word row, std::int32_t room) {
  while (tables.ranked[row] <= room) ++row;
  return row;
}

// The first vector of live options stays in a register, and for most puzzles it is the only one.
[[gnu::always_inline]] inline void choose(const Tables& tables, const Word* parent, Word option, Word* child) {
  for (Word word = kWidth; word < tables.live_words + tables.lanes; word += kWidth)
    store(child + word, load(parent + word));
  Lanes front = load(parent);
  const Step* const end = tables.steps + tables.step_starts[option + 1];
  for (const Step* step = tables.steps + tables.step_starts[option]; step != end; ++step) {
    const auto before = static_cast<std::int32_t>(parent[tables.live_words + step->lane]);
    const std::int32_t room = step->color != 0 ? step->color : before - step->weight;
    child[tables.live_words + step->lane] = room;
    std::size_t row = step->row + (room < step->last_row ? room : step->last_row);
    if (step->last_row == kRanked) [[unlikely]]
      row = ranked_row(tables, step->row, room);
    const Word* conflicts = tables.conflicts + row * tables.live_words;
    front &= ~load(conflicts);
    for (Word word = kWidth; word < tables.live_words; word += kWidth)
      store(child + word, load(child + word) & ~load(conflicts + word));
  }
  store(child, front);
}

inline bool inspect(const Job& job, Word* state) { return inspect_state(job, job.tables, state); }

inline Word* expand(const Job& job, Word* state, Word* children, Word most) {
  const Tables tables = job.tables;  // A copy that no store can alias.
  Header& header = header_of(tables, state);
  // An item that takes several options must not get them again in another order, so the tried ones leave the state.
  const bool one_at_most = header.lane >= tables.tallied_lanes && header.lane != kSolvedAndOpen;
  Word* const todo = job.scratch;
  for (Word word = 0; word < tables.live_words; word += kWidth) {
    Lanes options = load(state + word);
    if (header.lane != kSolvedAndOpen)
      options &= load(tables.conflicts + std::size_t{tables.first_row[header.lane]} * tables.live_words + word);
    store(todo + word, options);
  }

  const Word last = header.branches > most ? header.branches - most : 0;
  const bool retire = !one_at_most || last != 0;
  for (Word first = 0;; first += 64) {
    for (std::uint64_t words = nonzero_words(tables, todo, first); words != 0; words &= words - 1) {
      const Word word = first + __builtin_ctzll(words);
      for (Word rest = todo[word]; rest != 0; rest &= rest - 1) {
        const Word option = word * 32 + __builtin_ctz(rest);
        if (retire) state[word] &= ~(rest & -rest);
        choose(tables, state, option, children);
        header_of(tables, children).option = option;
        header_of(tables, children).ordinal = header.branches;
        if (inspect_state(job, tables, children)) children += tables.state_words;
        if (--header.branches == last) return children;
      }
    }
  }
}

}  // namespace
}  // namespace pips::bitset
