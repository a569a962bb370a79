#pragma once

#include <string>

#include "tools/lib/bench/race.h"
#include "tools/lib/bench/standings.h"

// A race as text.
namespace pips {

// The summary in columns, and under it the conditions.
std::string race_table(const Race& race, const Cells& summary);

// A line for each contestant that ran.
std::string heat_json(const Race& race, const Heat& heat);
std::string race_json(const Race& race);

// The same rows under a row of headings, without the solutions.
std::string race_csv(const Race& race);

std::string backend_list();
std::string backend_list_json();

}  // namespace pips
