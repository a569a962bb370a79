#pragma once

#include "backends/bitset/kernel_scan.h"

// The kernel's moves from state to state. Each kernel_*.cpp compiles this one source with its own flags.
namespace pips::bitset {
namespace {

// The child's live options, while rows are taken out of them. Up to four vectors stay in registers.
template <Word kLive>
class Survivors {
 public:
  Survivors(const Tables& tables, const Word* parent, Word* child) : tables_(tables), child_(child) {
    for (Word word = 0; word < live_words<kLive>(tables); word += kWidth) set(word, load(parent + word));
  }

  void remove_row(std::size_t row, Word first = 0) {
    const Word words = live_words<kLive>(tables_);
    const Word* const conflicts = tables_.conflicts + row * words;
#pragma GCC unroll 4
    for (Word word = first; word < words; word += kWidth) set(word, get(word) & ~load(conflicts + word));
  }

  // Where they are many and wide, it takes a few vectors at a time through all the rows, unless they are empty.
  void remove_rows(const Word* rows, const Word* end) {
    Word word = 0;
    const Word words = live_words<kLive>(tables_);
    for (; kLive == 0 && end - rows >= kManyRows && word + 2 * kWidth <= words; word += 2 * kWidth) {
      Lanes one = get(word);
      Lanes other = get(word + kWidth);
      if (nonzero_bits(one | other) == 0) continue;
      for (const Word* row = rows; row != end; ++row) {
        const Word* const conflicts = tables_.conflicts + std::size_t{*row} * words + word;
        one &= ~load(conflicts);
        other &= ~load(conflicts + kWidth);
      }
      set(word, one);
      set(word + kWidth, other);
    }
    for (; rows != end && word < words; ++rows) remove_row(*rows, word);
  }

  void write() const {
    for (Word word = 0; word < kLive * kWidth; word += kWidth) store(child_ + word, get(word));
  }

 private:
  static constexpr std::ptrdiff_t kManyRows = 8;  // Pentominoes have 6, and are quicker row by row.

  Lanes get(Word word) const { return kLive != 0 ? held_[word / kWidth] : load(child_ + word); }
  void set(Word word, Lanes options) {
    kLive != 0 ? void(held_[word / kWidth] = options) : store(child_ + word, options);
  }

  const Tables& tables_;
  Word* child_;
  Lanes held_[kLive != 0 ? kLive : 1];
};

// The child may be the parent itself.
template <Word kLive>
[[gnu::always_inline]] inline void choose(const Tables& tables, Word* parent, Word option, Word* child) {
  const StepStarts from = tables.step_starts[option];
  const StepStarts to = tables.step_starts[option + 1];
  const Word* const residuals_before = parent + live_words<kLive>(tables);
  Word* const residuals = child + live_words<kLive>(tables);
  Survivors<kLive> survivors(tables, parent, child);
  if (child != parent)
    for (Word lane = 0; lane < tables.counted_lanes; lane += kWidth)
      store(residuals + lane, load(residuals_before + lane));
  header_of(tables, child).open = header_of(tables, parent).open - (to.required - from.required);

  survivors.remove_rows(tables.closings + from.closings, tables.closings + to.closings);
  for (const CounterStep *step = tables.counters + from.counters, *end = tables.counters + to.counters; step != end;
       ++step) {
    const std::int32_t residual = (static_cast<std::int32_t>(residuals_before[step->lane]) & step->keep) - step->weight;
    Word row = step->row + (residual < step->last_row ? residual : step->last_row);
    if (kLive == 0 && step->last_row == kRanked)
      for (row = step->row; tables.ranked[row] <= residual;) ++row;
    survivors.remove_row(row);
    residuals[step->lane] = residual;
  }
  survivors.write();
}

void count(const Tables& tables, const Word* options, Word* counts) {
  sweep<0, true>(tables, {options, 0}, 0, tables.lanes,
                 [&](std::size_t lane, Lanes found) { store(counts + lane, found); });
}

// Counts a failure for the required items that lost their last option to another item's choice, and for the counted
// ones that have too few left.
// `was_open` is a copy of the parent's key bits.
[[gnu::noinline]] void note_failures(const Job& job, Word* state, Word option, const unsigned char* was_open) {
  const Tables& tables = job.tables;
  const unsigned char* const is_open = key_after(header_of(tables, state)) + tables.key_bits_at;
  for (Word lane = tables.counted_lanes, byte = 0; lane < tables.lanes; lane += kWidth, byte += kKeyBytesPerVector) {
    Word before = 0;
    Word after = 0;
    std::memcpy(&before, was_open + byte, kKeyBytesPerVector);
    std::memcpy(&after, is_open + byte, kKeyBytesPerVector);
    for (Word lost = before & ~after; lost != 0; lost &= lost - 1) ++job.failures[lane + __builtin_ctz(lost)];
  }
  for (Word step = tables.step_starts[option].closings; step < tables.step_starts[option + 1].closings; ++step)
    if (tables.closings[step] >= tables.counted_lanes) --job.failures[tables.closings[step]];
  const Word* const residuals = state + tables.live_words;
  for (Word lane = 0; tables.branches_on_counted && lane < tables.unmet_lanes; lane += kWidth) {
    const Lanes is_short =
        (load(residuals + lane) > load(tables.slack + lane)) & (load(residuals + tables.counted_lanes + lane) <= 0);
    store(job.failures + lane, load(job.failures + lane) - is_short);
  }
}

// Where `kCounted` is not 0, it and `kRequired` give the numbers of vectors of those lanes. They are then constants,
// and the loops over lanes and most address arithmetic vanish from a node.
template <Word kLive, Word kCounted = 0, Word kRequired = 0>
[[gnu::noinline]] Verdict advance(Job& job, Word* parent, Word option, Word* child) {
  Tables tables = job.tables;
  if (kCounted != 0) {
    tables.unmet_lanes = tables.counted_lanes = kCounted * kWidth;
    tables.lanes = (kCounted + kRequired) * kWidth;
    tables.header_at = kLive * kWidth + tables.counted_lanes + tables.lanes;
    tables.branches_on_counted = false;
    tables.narrow_counters = true;
  }
  ++job.nodes;
  auto* const was_open = reinterpret_cast<unsigned char*>(job.scratch);
  if (job.failures != nullptr) [[unlikely]] {
    const unsigned char* const key = key_after(header_of(tables, parent));
    for (Word byte = tables.key_bits_at; byte < tables.key_live_at; byte += 8)
      std::memcpy(was_open + (byte - tables.key_bits_at), key + byte, 8);
  }
  // The parent's occupied words are known long before the child's, and are few more.
  const std::uint64_t occupied = kLive != 0 ? nonzero_words<kLive>(tables, parent, 0) : 0;
  choose<kLive>(tables, parent, option, child);
  const Verdict verdict = scan<kLive>(job, tables, child, occupied);
  if (job.failures != nullptr && !verdict.alive) note_failures(job, child, option, was_open);
  return verdict;
}

using Advance = Verdict (*)(Job&, Word*, Word, Word*);

// With wide vectors, most boards of up to 20 dominoes have one of a few shapes.
template <Word kLive>
inline Advance advance_for(const Tables& tables) {
  if constexpr (kLive == 1 && kWidth == 16) {
    static constexpr Advance kShaped[2][3] = {{advance<1, 1, 2>, advance<1, 1, 3>, advance<1, 1, 4>},
                                              {advance<1, 2, 2>, advance<1, 2, 3>, advance<1, 2, 4>}};
    const Word counted = tables.counted_lanes / kWidth - 1;
    const Word required = (tables.lanes - tables.counted_lanes) / kWidth - 2;
    if (counted < 2 && required < 3 && !tables.branches_on_counted && tables.narrow_counters)
      return kShaped[counted][required];
  }
  return advance<kLive>;
}

// Calls `take(word, bit)` with the live options of the state's item, in order, until it returns false.
template <Word kLive, class Take>
[[gnu::always_inline]] inline void for_each_branch(const Job& job, Word* state, const Take& take) {
  const Word words = live_words<kLive>(job.tables);
  const Word lane = header_of(job.tables, state).lane;
  const Word* const named = lane == kSolvedAndOpen ? state : job.tables.conflicts + std::size_t{lane} * words;
  for (Word first = 0;; first += 64) {
    std::uint64_t occupied = 0;
    for (Word offset = 0; offset < 64 && first + offset < words; offset += kWidth)
      occupied |= std::uint64_t{nonzero_bits(load(state + first + offset) & load(named + first + offset))} << offset;
    for (; occupied != 0; occupied &= occupied - 1) {
      const Word word = first + __builtin_ctzll(occupied);
      for (Word rest = state[word] & named[word]; rest != 0; rest &= rest - 1)
        if (!take(word, static_cast<Word>(__builtin_ctz(rest)))) return;
    }
  }
}

inline void clear_key_padding(const Tables& tables, Header& header) {
  std::memset(key_after(header) + tables.key_live_at - 8, 0, 8);
}

template <Word kLive>
Word expand_as(Job& job, Word* state, Word* children, Word most) {
  const Tables& tables = job.tables;
  const std::size_t stride = tables.state_words;
  Header& header = header_of(tables, state);
  const Word last = header.branches > most ? header.branches - most : 0;
  // A tried option leaves the state, so that neither a later batch nor a sibling's subtree takes it again. Choosing
  // another option of a required item rules it out anyway.
  const bool retire = tables.branches_on_counted || last != 0;
  const Advance advance_one = advance_for<kLive>(tables);
  Word alive = 0;
  Word forced = 0;
  Word index = 0;
  for_each_branch<kLive>(job, state, [&](Word word, Word bit) {
    Word* const child = children + index * stride;
    Header& child_header = header_of(tables, child);
    child_header.ordinal = header.branches;
    child_header.trail_length = 1;
    child_header.trail[0] = word * 32 + bit;
    clear_key_padding(tables, child_header);
    if (retire) state[word] &= ~(Word{1} << bit);
    const Verdict verdict = advance_one(job, state, word * 32 + bit, child);
    alive |= Word{verdict.alive} << index;
    forced |= Word{verdict.forced} << index++;
    return --header.branches != last;
  });

  // Forced options are taken in place, one for each child in turn, so that their chains overlap in the CPU.
  for (Word length = 1; forced != 0 && length < Header::kLongestTrail; ++length) {
    for (Word rest = forced; rest != 0; rest &= rest - 1) {
      index = __builtin_ctz(rest);
      Word* const child = children + index * stride;
      for_each_branch<kLive>(job, child, [&](Word word, Word bit) {
        header_of(tables, child).trail[length] = word * 32 + bit;
        header_of(tables, child).trail_length = length + 1;
        if (tables.branches_on_counted) child[word] &= ~(Word{1} << bit);
        const Verdict verdict = advance_one(job, child, word * 32 + bit, child);
        alive ^= Word{!verdict.alive} << index;
        forced ^= Word{!verdict.forced} << index;
        return false;
      });
    }
  }
  return alive;
}

Word expand(Job& job, Word* state, Word* children, Word most) {
  switch (job.tables.ranked != nullptr ? 0 : job.tables.live_words / kWidth) {
    case 1: return expand_as<1>(job, state, children, most);
    case 2: return expand_as<2>(job, state, children, most);
    case 4: return expand_as<4>(job, state, children, most);
    default: return expand_as<0>(job, state, children, most);
  }
}

// Deep in a search most vectors of live options are empty. Lists where the others start, and returns the list's end.
inline Word* list_occupied(const Tables& tables, const Word* live, Word* list) {
  for (Word word = 0; word < tables.live_words; word += kWidth) {
    *list = word;
    list += nonzero_bits(load(live + word)) != 0 ? 1 : 0;
  }
  return list;
}

inline Word count_in_row(const Word* live, const Word* row, const Word* occupied, const Word* end) {
  Lanes found{};
  while (occupied != end) {
    const Word* const last =
        static_cast<Word>(end - occupied) > kMostPartialCounts ? occupied + kMostPartialCounts : end;
    UnsignedLanes some{};
    for (; occupied != last; ++occupied)
      some += partial_count(load(live + *occupied) & load(row + *occupied), splat(UINT32_MAX));
    found += finish_count(some);
  }
  return sum_of_lanes(found);
}

bool advance_lazily(Job& job, Word* parent, Word option, Word* child, const Word* near, Word scarce) {
  const Tables& tables = job.tables;
  const std::size_t counts_at = tables.live_words + tables.counted_lanes;
  Word* const counts = child + counts_at;
  choose<0>(tables, parent, option, child);
  const Word* const occupied_end = list_occupied(tables, child, job.scratch);
  std::memcpy(counts, parent + counts_at, tables.lanes * sizeof(Word));
  for (Word step = tables.step_starts[option].closings; step < tables.step_starts[option + 1].closings; ++step)
    counts[tables.closings[step]] = 0;
  for (Word first = tables.counted_lanes; first < tables.lanes; first += kWidth) {
    const Lanes before = load(counts + first);
    Word stale = nonzero_bits(before) & (near[first / 32] >> first % 32 | ~greater_bits(before, splat(scarce)));
    for (; stale != 0; stale &= stale - 1) {
      const std::size_t lane = first + __builtin_ctz(stale);
      ++job.nodes;
      counts[lane] = count_in_row(child, tables.conflicts + lane * tables.live_words, job.scratch, occupied_end);
      if (counts[lane] == 0) return false;
    }
  }
  return scan<0, false>(job, tables, child, 0).alive;
}

bool inspect(Job& job, Word* state) {
  clear_key_padding(job.tables, header_of(job.tables, state));
  return scan<0>(job, job.tables, state, 0).alive;
}

}  // namespace
}  // namespace pips::bitset
