#pragma once

#include <vector>

#include "ir/puzzle.h"

namespace pips::backtrack {

// A puzzle part way through being played. Cells are numbered in reading order.
class Table {
 public:
  struct Pile {
    Domino domino;
    int left;
  };

  struct Move {
    int pile;
    std::array<int, 2> cells;  // For the domino's first half, then its second.
  };

  explicit Table(const Puzzle& puzzle);

  int cell_count() const { return static_cast<int>(squares_.size()); }
  Cell cell(int index) const { return squares_[index].cell; }
  bool is_open(int index) const { return squares_[index].open; }
  const Region& region_at(int index) const { return *areas_[squares_[index].area].region; }
  int open_cells_in_region_at(int index) const { return areas_[squares_[index].area].open(); }
  std::vector<Pile>& tray() { return tray_; }

  void lay(const Move& move);
  void lift(const Move& move);  // The last one laid.

  // Calls `visit` with each move that covers the cell and breaks no rule, for as long as it returns true.
  template <class Visit>
  void for_each_move(int index, Visit visit) {
    for (int pile = 0; pile < std::ssize(tray_); ++pile) {
      if (tray_[pile].left == 0) continue;
      const bool is_double = tray_[pile].domino.first == tray_[pile].domino.second;
      for (const int other : squares_[index].neighbors) {
        if (!is_open(other)) continue;
        if (const Move move{pile, {index, other}}; is_legal(move) && !visit(move)) return;
        if (const Move move{pile, {other, index}}; !is_double && is_legal(move) && !visit(move)) return;
      }
    }
  }

 private:
  struct Square {
    Cell cell;
    int area;
    bool open = true;
    std::vector<int> neighbors{};
  };

  struct Area {
    const Region* region;
    std::vector<int> values{};  // In the order laid.
    std::int64_t total = 0;

    int open() const { return static_cast<int>(region->cells.size() - values.size()); }
  };

  bool is_legal(const Move& move);
  bool put(int index, int value);
  void take(int index);
  bool may_still_hold(const Area& area) const;

  std::vector<Square> squares_;
  std::vector<Area> areas_;
  std::vector<Pile> tray_;
  int top_ = 0;
};

}  // namespace pips::backtrack
