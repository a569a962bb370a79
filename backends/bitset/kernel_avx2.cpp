#include "backends/bitset/kernel_source.h"
#include "backends/bitset/layers/block_branch.h"
#include "backends/bitset/layers/block_judge.h"

namespace pips::bitset {

const Kernel kAvx2Kernel{"avx2", kWidth, count, inspect, pick, expand, {judge, rank, branch}};

}  // namespace pips::bitset
