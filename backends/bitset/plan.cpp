#include "backends/bitset/plan.h"

namespace pips::bitset {

Order plan_order(const Matrix& matrix) { return Order(matrix); }

}  // namespace pips::bitset
