#include "backends/bidirectional/kernel_merge.h"

namespace pips::bidirectional {

const Kernel kAvx2Kernel = merge;

}  // namespace pips::bidirectional
