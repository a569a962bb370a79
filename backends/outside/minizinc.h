#pragma once

#include <optional>
#include <string>

#include "backends/search.h"
#include "ir/export/exporters.h"

namespace pips {

// Flattens the model with `minizinc`, which counts as start-up, and solves it with `fzn-gecode`. Both must be on the
// PATH. Throws an InputError if either fails.
Outcome search_minizinc(const Module& module, const Request& request, MiniZincModel model);

// Nothing unless both programs are there.
std::optional<std::string> minizinc_version();

}  // namespace pips
