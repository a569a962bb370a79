#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "ir/board.h"
#include "ir/limits.h"

namespace pips {

// How many halves show each value.
using HalfCounts = std::array<std::int16_t, limits::kPips + 1>;

HalfCounts halves_in_tray(const Board& board);
int halves_among(const HalfCounts& counts, ValueSet values);

// Halves in order of value, to bound what some number of them can total.
class SortedHalves {
 public:
  SortedHalves(const HalfCounts& counts, int top);

  int size() const { return static_cast<int>(totals_.size()) - 1; }

  // The least and most that `count` halves total once one with this value, or two with these, are taken out.
  // Enough halves are left.
  // With some halves taken out, the smallest `count` of the rest are either the smallest of all, or those that fill up
  // the smallest `count` + 1 or + 2. Each is a lower bound and one is exact, so the largest is the answer.
  TotalBounds totals_without(int count, int value) const {
    return {std::max(smallest(count), smallest(count + 1) - value),
            std::min(largest(count), largest(count + 1) - value)};
  }
  TotalBounds totals_without(int count, std::array<int, 2> values) const {
    const auto [less, more] = std::minmax(values[0], values[1]);
    return {std::max({smallest(count), smallest(count + 1) - less, smallest(count + 2) - less - more}),
            std::min({largest(count), largest(count + 1) - more, largest(count + 2) - less - more})};
  }

  int smallest(int count) const { return totals_[count]; }
  int largest(int count) const { return totals_.back() - totals_[size() - count]; }

 private:
  std::vector<int> totals_;  // Of the smallest 0, 1, 2, ... halves.
};

}  // namespace pips
