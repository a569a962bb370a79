#include "backends/frontier/block_branch.h"
#include "backends/frontier/block_propagate.h"
#include "backends/frontier/kernel_select.h"

namespace pips::frontier {

const Kernel kPortableKernel{select, propagate, rank, branch};

}  // namespace pips::frontier
