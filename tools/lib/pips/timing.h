#pragma once

#include "pips/instance.h"

namespace pips {

// The mean microseconds that the settings' backend alone takes to find a first solution or to count, over as many runs
// as fill `microseconds`. It is for searches that are quicker than the clock's tick. Throws Stopped.
double time_backend(const Instance& instance, Task task, double microseconds, const SearchSettings& settings = {});

}  // namespace pips
