#include "backends/bitset/order.h"

#include <algorithm>

namespace pips::bitset {

Order::Order(const Matrix& matrix) : lanes_(matrix.tables().needy_lanes), storage_(2 * lanes_) {
  // Where the keys leave out the live set, the search must never branch on a tallied item with a choice to make.
  constexpr float kNever = 1e30F;
  std::fill_n(slopes(), lanes_, 1.0F);
  std::fill_n(offsets(), lanes_, 0.0F);
  if (matrix.branches_on_required()) std::fill_n(offsets(), matrix.tables().tallied_lanes, kNever);
}

void Order::fix(std::span<const Word> lanes) {
  for (std::size_t rank = 0; rank < lanes.size(); ++rank) {
    slopes()[lanes[rank]] = 0;
    offsets()[lanes[rank]] = static_cast<float>(rank + 1);
  }
}

void Order::weigh(std::span<const float> weights) {
  for (std::size_t lane = 0; lane < lanes_; ++lane) slopes()[lane] = 1 / weights[lane];
}

}  // namespace pips::bitset
