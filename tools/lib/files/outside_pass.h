#pragma once

#include <string_view>

#include "passes/pass.h"

namespace pips {

// The pass `exec:PROGRAM`, which runs somebody's program from dump to dump, or null for any other name. One name
// always gives the same pass.
const Pass* find_outside_pass(std::string_view name);

}  // namespace pips
