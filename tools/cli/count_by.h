#pragma once

#include "tools/cli/batch.h"
#include "tools/lib/analyze/labels.h"
#include "tools/lib/search/run.h"

namespace pips {

// `count --by grids|families` for one instance. The job's request holds any limit.
ExitStatus count_by(Job& job, const CommonFlags& flags, const Compiled& compiled, Grouping grouping, bool examples);

}  // namespace pips
