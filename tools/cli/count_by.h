#pragma once

#include "tools/cli/batch.h"
#include "tools/construct/labels.h"
#include "tools/driver/run.h"

namespace pips {

// `count --by grids|families` for one instance. The job's request holds any limit.
ExitStatus count_by(Job& job, const CommonFlags& flags, const Compiled& compiled, Grouping grouping, bool examples);

}  // namespace pips
