#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "pips/json.h"
#include "tools/lib/analyze/trace.h"

// What became of an option, and on what argument. The trace must have reasons.
namespace pips {

// "6-5 on r2c3-r2c4: region C needs 4, and these halves already make 11 (removed by sum-bounds)"
std::string describe_fate(const Trace& trace, const Fate& fate);
// An object with `option`, `placement` where there is a board, `survived`, `pass` and `reason`.
void write_fate(JsonWriter& json, const Trace& trace, const Fate& fate);

// For each step that changed the module: a heading, then the options removed, with reasons, and the items added.
std::string print_diff(const Trace& trace);

}  // namespace pips
