#pragma once

#include <string>

#include "pips/json.h"
#include "tools/lib/analyze/trace.h"

// A trace in words and as JSON. To tell what became of an option, it must have reasons.
namespace pips {

// "6-5 on r2c3-r2c4: region C needs 4, and these halves already make 11 (removed by sum-bounds)"
std::string describe_fate(const Trace& trace, OptionId option);
// Adds to an open object `option`, `placement` where there is a board, `survived`, `pass` and `reason`.
void write_fate(JsonWriter& json, const Trace& trace, OptionId option, const Removal* removal);

// For each step that changed the module: a heading, then the options removed, with reasons, and the items added.
std::string print_diff(const Trace& trace);

// Why the option went, with the numbers: "region C needs 4, and these halves already make 11".
std::string describe_reason(const Module& module, const Removal& removal);

// "The passes leave 16 of 1,312 options, and those are the solution."
std::string describe_result(const Trace& trace);

std::string stats_table(const Trace& trace);
// Writes the fields from `options_before` to `passes` into an open object.
void write_stats(JsonWriter& json, const Trace& trace);

}  // namespace pips
