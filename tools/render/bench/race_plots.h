#pragma once

#include <string>
#include <string_view>

#include "tools/lib/bench/race.h"

// A race as SVG. A configuration has a color and a dash pattern, so color is never the only way to tell them apart.
namespace pips {

std::string_view race_plot_style();

// How many instances each configuration finishes within any given time, and under it the key.
std::string cactus_plot(const Race& race);

// A mark for each instance: one configuration's time against another's.
std::string scatter_plot(const Race& race, std::size_t configuration, std::size_t baseline);

}  // namespace pips
