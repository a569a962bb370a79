#pragma once

#include <string>

#include "tools/lib/analyze/trace.h"

namespace pips {

// Why the option went, with the numbers: "region C needs 4, and these halves already make 11".
std::string describe_reason(const Module& module, const Removal& removal);

}  // namespace pips
