#pragma once

#include <string>

#include "tools/lib/bench/race.h"
#include "tools/lib/bench/standings.h"

namespace pips {

// One HTML file: the summary table, a cactus plot, each contestant against the best, and every time.
std::string race_page(const Race& race, const Cells& summary);

}  // namespace pips
