#pragma once

#include <string>
#include <vector>

#include "tools/lib/search/instance.h"

namespace pips {

// The files that the arguments stand for: a folder gives those in it with a known extension, sorted, and a date or
// `today` gives that day's file in the cache. Anything else stands for itself, so that read_input reports it.
std::vector<std::string> expand_inputs(const std::vector<std::string>& arguments);

// The path as messages show it.
std::string input_label(const std::string& path);

}  // namespace pips
