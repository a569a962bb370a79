#pragma once

#include "backends/bitset/order.h"

namespace pips::bitset {

// The order for a search that must finish every branch. It depends on the cover alone.
Order plan_order(const Matrix& matrix);

}  // namespace pips::bitset
