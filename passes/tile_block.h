#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "ir/board.h"
#include "ir/option_set.h"
#include "ir/support/bits.h"

namespace pips {

// Up to 64 consecutive tiles, so that one word says which of them an edge still has. A double-six tray is one block.
class TileBlock {
 public:
  static std::vector<TileBlock> of(const Board& board) {
    std::vector<TileBlock> blocks;
    for (std::size_t first = 0; first < board.tiles().size(); first += 64) blocks.emplace_back(board, TileId(first));
    return blocks;
  }

  TileBlock(const Board& board, TileId first)
      : first_(first),
        tiles_(std::span(board.tiles()).subspan(first, std::min<std::size_t>(64, board.tiles().size() - first))),
        by_value_(board.top() + 1),
        live_(board.edges().size()) {
    for (std::size_t index = 0; index < tiles_.size(); ++index) {
      const auto& values = tiles_[index].values;
      for (const int side : {0, 1}) by_value_[values[side]][side] |= bit(index);
      doubles_ |= values[0] == values[1] ? bit(index) : 0;
    }
  }

  // A copy of the cover's live options, a word for each edge, which is quicker to read than the cover's packed bits.
  std::uint64_t live_on(EdgeId edge) const { return live_[edge]; }
  void read_live(const Board& board, const OptionSet& options) {
    for (const EdgeId edge : board.edge_ids()) live_[edge] = options.window(board.option_of(edge, first_)) & all();
  }
  void read_live(std::span<const std::uint64_t> words) { std::ranges::copy(words, live_.begin()); }
  void erase(EdgeId edge, std::uint64_t tiles) { live_[edge] &= ~tiles; }

  TileId first() const { return first_; }
  const Tile& tile(int index) const { return tiles_[index]; }
  std::uint64_t all() const { return low_bits(tiles_.size()); }
  std::uint64_t doubles() const { return doubles_; }
  std::uint64_t with_value(int side, int value) const { return by_value_[value][side]; }
  std::uint64_t of_kind(const Kind& kind) const {
    const auto [one, other] = kind.values;
    return (with_value(0, one) & with_value(1, other)) | (with_value(0, other) & with_value(1, one));
  }
  std::uint64_t with_values(int side, ValueSet values) const {
    std::uint64_t tiles = 0;
    for (const int value : SetBits{values}) tiles |= by_value_[value][side];
    return tiles;
  }

 private:
  TileId first_;
  std::span<const Tile> tiles_;
  std::vector<std::array<std::uint64_t, 2>> by_value_;
  std::uint64_t doubles_ = 0;
  std::vector<std::uint64_t> live_;
};

}  // namespace pips
