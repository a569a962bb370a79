#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "ir/bits.h"
#include "ir/board.h"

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
        by_value_(board.top() + 1) {
    for (std::size_t index = 0; index < tiles_.size(); ++index)
      for (const int side : {0, 1}) by_value_[tiles_[index].values[side]][side] |= bit(index);
  }

  TileId first() const { return first_; }
  const Tile& tile(int index) const { return tiles_[index]; }
  std::uint64_t all() const { return low_bits(tiles_.size()); }
  std::uint64_t with_value(int side, int value) const { return by_value_[value][side]; }
  std::uint64_t with_values(int side, ValueSet values) const {
    std::uint64_t tiles = 0;
    for (const int value : SetBits{values}) tiles |= by_value_[value][side];
    return tiles;
  }

 private:
  TileId first_;
  std::span<const Tile> tiles_;
  std::vector<std::array<std::uint64_t, 2>> by_value_;
};

}  // namespace pips
