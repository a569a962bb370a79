#include "backends/bitset/kernel_source.h"

namespace pips::bitset {

const Kernel kAvx2Kernel{kWidth, count, inspect, pick, expand};

}  // namespace pips::bitset
