#include "backends/bitset/kernel_source.h"

namespace pips::bitset {

const Kernel kAvx512Kernel{"avx512", kWidth, count, inspect, pick, expand};

}  // namespace pips::bitset
