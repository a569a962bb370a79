#pragma once

#include "backends/bitset/matrix.h"

namespace pips::bitset {

// What an option of each lane costs when the next item is chosen. Any costs find the same solutions and make the same
// keys, so one cache serves attempts with different ones.
class Costs {
 public:
  // All 1: the item with the fewest options.
  explicit Costs(const Matrix& matrix) : storage_(matrix.tables().lanes) { std::fill_n(data(), storage_.size(), 1.0F); }

  float* data() const { return reinterpret_cast<float*>(storage_.data()); }

 private:
  AlignedWords storage_;
};

// Costs that take no longer to work out than a few nodes.
Costs quick_costs(const Matrix& matrix);

// Costs for a search that must finish every branch, from so many sample states. They depend on nothing else but the
// cover, and are the same on every kernel.
Costs static_order_costs(const Matrix& matrix, std::size_t samples);

}  // namespace pips::bitset
