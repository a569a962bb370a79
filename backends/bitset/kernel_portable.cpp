#include "backends/bitset/kernel_source.h"

namespace pips::bitset {

const Kernel kPortableKernel{kWidth, count, inspect, pick, expand, advance_lazily};

}  // namespace pips::bitset
