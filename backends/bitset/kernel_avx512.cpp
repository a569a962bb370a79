#include "backends/bitset/kernel_source.h"

namespace pips::bitset {

const Kernel kAvx512Kernel{kWidth, count, inspect, pick, expand, advance_lazily};

}  // namespace pips::bitset
