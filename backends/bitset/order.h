#pragma once

#include <vector>

#include "backends/bitset/matrix.h"

namespace pips::bitset {

// A way to choose the next item. Any order finds the same solutions and makes the same keys, so one cache serves all.
class Order {
 public:
  // The item with the fewest options.
  explicit Order(const Matrix& matrix);

  // The first open item of `lanes`, which are the required items.
  void fix(std::span<const Word> lanes);
  // The fewest options for each dead end that the item has caused.
  void weigh(std::span<const float> weights);

  Preference preference() const { return {slopes(), offsets()}; }

 private:
  float* slopes() const { return reinterpret_cast<float*>(storage_.data()); }
  float* offsets() const { return slopes() + lanes_; }

  std::size_t lanes_;
  AlignedWords storage_;
};

}  // namespace pips::bitset
