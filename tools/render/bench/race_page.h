#pragma once

#include <string>

#include "tools/render/bench/race_text.h"

namespace pips {

// One HTML file: the summary table, a cactus plot, each configuration against the best, and every time.
std::string race_page(const Race& race, const Cells& summary);

}  // namespace pips
