#pragma once

#include <string>
#include <vector>

#include "pips/json.h"
#include "tools/lib/analyze/trace.h"

namespace pips {

// "The passes leave 16 of 1,312 options, and those are the solution."
std::string describe_result(const Trace& trace);

std::string stats_table(const Trace& trace);
// Writes the fields from `options_before` to `passes` into an open object.
void write_stats(JsonWriter& json, const Trace& trace);

}  // namespace pips
