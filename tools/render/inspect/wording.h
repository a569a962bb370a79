#pragma once

#include <string>

#include "ir/module.h"
#include "passes/pipeline.h"

namespace pips {

// "6-5 on r2c3-r2c4" or, in a bare cover, "option 17".
std::string describe_option(const Module& module, OptionId option);
// As parse_pipeline reads it, with the named lists spelled out.
std::string describe_pipeline(const Pipeline& pipeline);
// Every pass with its summary, and every named list with its passes.
std::string describe_all_passes();
// A line for each pass.
std::string all_passes_json();

}  // namespace pips
