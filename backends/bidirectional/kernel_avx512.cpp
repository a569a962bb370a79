#include "backends/bidirectional/kernel_merge.h"

namespace pips::bidirectional {

const Kernel kAvx512Kernel = merge;

}  // namespace pips::bidirectional
