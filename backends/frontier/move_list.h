#pragma once

#include <algorithm>
#include <cassert>
#include <span>
#include <vector>

#include "backends/frontier/block.h"
#include "backends/support/aligned_words.h"
#include "backends/support/growing_table.h"

namespace pips::frontier {

// A state that is still to be made, by taking an option in a state of the layer above it.
struct Move {
  Word state;
  Word option;  // As its Spec numbers them.
};

// The moves of a partition, which would take as much memory as its states. Each is packed into a word:
//
//   | route, 8 bits | the low 11 bits of its state | option, 13 bits |
//
// A route is a hash of where the move leads, and says which thread makes it. The rest of the state comes from the first
// move of its run of 256.
//
// Invariant: every state has a move, and they are added a block of states at a time. So a run's states lie less than
// a block below its first, and less than two blocks and a run above.
class MoveList {
 public:
  std::size_t size() const { return size_; }
  std::size_t bytes() const { return size_ * sizeof(Word); }
  void clear() {
    size_ = 0;
    bases_.clear();
  }
  void release(std::size_t count) { words_.release(count); }

  Move operator[](std::size_t index) const { return unpack(words_[index], bases_[index / kRun]); }

  // `move_at(index)` and `route_of(move)` give each.
  template <class MoveAt, class RouteOf>
  void add(std::size_t count, const MoveAt& move_at, const RouteOf& route_of) {
    words_.reserve(size_ + count);
    Word* const words = words_.data() + size_;
    for (std::size_t index = 0; index < count; ++index) {
      const Move move = move_at(index);
      words[index] = route_of(move) << kRouteShift | (move.state & kStateMask) << kOptionBits | move.option;
    }
    for (std::size_t first = bases_.size() * kRun; first < size_ + count; first += kRun)
      bases_.push_back(move_at(first - size_).state - kBlockStates);
    size_ += count;
    assert(count == 0 || (*this)[size_ - 1].state == move_at(count - 1).state);
  }
  void add(Move move) {
    add(
        1, [&](std::size_t) { return move; }, [](Move) { return Word{0}; });
  }

  // For moves that were added before there were threads.
  template <class RouteOf>
  void set_routes(const RouteOf& route_of) {
    for (std::size_t index = 0; index < size_; ++index)
      words_[index] = route_of((*this)[index]) << kRouteShift | (words_[index] & ((Word{1} << kRouteShift) - 1));
  }

  // Writes those of the moves that fall to the thread, and returns their end. It may write one past them.
  Move* copy(std::size_t begin, std::size_t end, unsigned thread, unsigned threads, Move* out) const {
    while (begin < end) {
      const Word base = bases_[begin / kRun];
      const std::span<const Word> run(&words_[begin], std::min(end, (begin / kRun + 1) * kRun) - begin);
      begin += run.size();
      if (threads == 1) {
        out = std::ranges::transform(run, out, [base](Word word) { return unpack(word, base); }).out;
        continue;
      }
      for (const Word word : run) {
        *out = unpack(word, base);
        out += (word >> kRouteShift) * threads >> kRouteBits == thread ? 1 : 0;
      }
    }
    return out;
  }

  static constexpr int kRouteBits = 8;

 private:
  static constexpr int kOptionBits = 13;
  static constexpr int kRouteShift = 32 - kRouteBits;
  static constexpr Word kStateMask = (Word{1} << (kRouteShift - kOptionBits)) - 1;
  static constexpr std::size_t kRun = 256;
  static_assert(kMostSlices <= Word{1} << kOptionBits && 3 * std::size_t{kBlockStates} + kRun <= kStateMask);

  static Move unpack(Word word, Word base) {
    return {base + (((word >> kOptionBits) - base) & kStateMask), word & ((Word{1} << kOptionBits) - 1)};
  }

  GrowingTable<Word> words_;
  std::vector<Word> bases_;  // [run]: below all its states.
  std::size_t size_ = 0;
};

}  // namespace pips::frontier
