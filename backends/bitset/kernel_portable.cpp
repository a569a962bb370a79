#include "backends/bitset/kernel_source.h"

namespace pips::bitset {

const Kernel kPortableKernel{"portable", kWidth, count, inspect, expand};

}  // namespace pips::bitset
