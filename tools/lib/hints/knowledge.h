#pragma once

#include <vector>

#include "tools/lib/hints/candidates.h"

namespace pips {

// Some of the bits of one word of a Knowledge.
struct Bits {
  std::uint32_t word;
  std::uint64_t mask;

  bool operator==(const Bits&) const = default;
};
using BitList = std::vector<Bits>;

// Sorts by word, and merges.
void normalize(BitList& list);

// What a person has not yet ruled out, a bit for each placement, each value of each cell, and each pair of neighbors.
// A value or a pair stays until an argument says that it goes, though no placement may be left for it. So every fact
// clears some bits, and every premise is some bits that must be clear.
class Knowledge {
 public:
  // What is visible in the position. The candidates have had no argument.
  explicit Knowledge(const Candidates& visible);

  std::size_t size() const { return words_.size(); }
  std::uint64_t operator[](std::size_t word) const { return words_[word]; }
  std::uint32_t tiles_word(EdgeId edge, const TileBlock& block) const { return block.first() / 64 * edges_ + edge; }
  std::uint32_t values_word(CellId cell) const { return first_value_ + cell; }
  std::uint32_t edge_word(EdgeId edge) const { return first_edge_ + edge; }
  ValueSet visible_values(CellId cell) const { return visible_[values_word(cell)]; }

  enum Part : std::uint8_t { kTiles = 1, kValues = 2, kEdges = 4 };
  Part part_of(std::uint32_t word) const {
    return word < first_value_ ? kTiles : word < first_edge_ ? kValues : kEdges;
  }

  // These add only the bits that were set at the start.
  void add(BitList& list, std::uint32_t word, std::uint64_t mask) const {
    if ((mask &= visible_[word]) != 0) list.push_back({word, mask});
  }
  void add_effects(BitList& list, const Fact& fact) const;
  void add_needs(BitList& list, const Fact& premise) const;

  bool has_any(const BitList& list) const {
    return std::ranges::any_of(list, [&](const Bits& bits) { return (words_[bits.word] & bits.mask) != 0; });
  }
  // Returns those that were set.
  std::uint64_t clear(Bits bits);
  // Goes up with every change.
  std::uint32_t now() const { return now_; }
  bool has_changed(CellId cell, std::uint32_t since) const { return change_[cell] > since; }
  Marks marks() const;

  struct State {
    std::vector<std::uint64_t> words;
    std::vector<std::uint32_t> change;
  };
  State save() const { return {words_, change_}; }
  void restore(const State& state);

 private:
  void add_tiles(BitList& list, const Fact& fact) const;
  void add_marks(BitList& list, const Fact& fact) const;

  const Board& board_;
  std::span<const TileBlock> blocks_;
  std::uint32_t edges_;
  std::uint32_t first_value_;
  std::uint32_t first_edge_;
  std::vector<std::uint64_t> words_;
  std::vector<std::uint64_t> visible_;
  std::vector<std::uint32_t> change_;
  std::uint32_t now_ = 1;
};

}  // namespace pips
