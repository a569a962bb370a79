#pragma once

#include <string>
#include <string_view>

#include "tools/lib/bench/race.h"
#include "tools/lib/bench/summary.h"

// A race as text, as SVG and as a page.
namespace pips {

// Rows of cells under a row of headings, for the terminal and the page alike.
using Cells = std::vector<std::vector<std::string>>;
Cells summary_cells(const Race& race);
// What each further pass does, where each configuration has one more than the one before.
Cells ablation_cells(const Race& race);

// What was measured, on which machine, and with which versions: a line each.
std::vector<std::string> race_conditions(const Race& race);

// In words, if two configurations' answers cannot both be right.
std::optional<std::string> disagreement_in(const Race& race, const InstanceRun& run);

// The summary in columns, and under it the conditions.
std::string race_table(const Race& race, const Cells& summary);

// A line for each configuration that ran.
std::string run_json(const Race& race, const InstanceRun& run);

// The same rows under a row of headings, without the solutions.
std::string race_csv(const Race& race);

// In a plot, a configuration has a color and a dash pattern, so color is never the only way to tell them apart.
std::string_view race_plot_style();

// How many instances each configuration finishes within any given time, and under it the key.
std::string cactus_plot(const Race& race);

// A mark for each instance: one configuration's time against another's.
std::string scatter_plot(const Race& race, std::size_t configuration, std::size_t baseline);

// One HTML file: the summary table, a cactus plot, each configuration against the best, and every time.
std::string race_page(const Race& race, const Cells& summary);

}  // namespace pips
