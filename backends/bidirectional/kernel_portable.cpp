#include "backends/bidirectional/kernel_merge.h"

namespace pips::bidirectional {

const Kernel kPortableKernel = merge;

}  // namespace pips::bidirectional
