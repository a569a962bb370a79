#include "passes/tray.h"

#include "ir/support/bits.h"

namespace pips {

HalfCounts halves_in_tray(const Board& board) {
  HalfCounts counts{};
  for (const Kind& kind : board.kinds())
    for (const int value : kind.values) counts[value] = static_cast<std::int16_t>(counts[value] + kind.copies);
  return counts;
}

int halves_among(const HalfCounts& counts, ValueSet values) {
  int total = 0;
  for (const int value : SetBits{values}) total += counts[value];
  return total;
}

SortedHalves::SortedHalves(const HalfCounts& counts, int top) {
  totals_.reserve(64);
  totals_.push_back(0);
  for (int value = 0; value <= top; ++value)
    for (int copy = 0; copy < counts[value]; ++copy) totals_.push_back(totals_.back() + value);
}

}  // namespace pips
