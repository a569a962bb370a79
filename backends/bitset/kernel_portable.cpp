#include "backends/bitset/kernel_source.h"

namespace pips::bitset {

const Kernel kPortableKernel{"portable", kWidth, inspect, expand};

}  // namespace pips::bitset
