#pragma once

#include <string>
#include <string_view>

#include "tools/lib/analyze/search_tree.h"
#include "tools/lib/analyze/trace.h"

// Pictures of a trace with reasons, for a page that has board_style() and inspect_style().
namespace pips {

// How many options each cell has left after the first `steps` steps, and which values; a cell with just one shows the
// domino. A bare cover gets a tile for each item instead.
std::string draw_heat_map(const Trace& trace, std::size_t steps);

// HTML: the options left after each pass, as bars. Choosing one, by mouse or arrow keys, shows its heat map and its
// arguments, where each option has `data-option`. It needs no script. `id` must be unique in the page.
std::string draw_funnel(const Trace& trace, std::string_view id);

// The matrix of the trace's cover before or after the passes, with a column for each option and a row for each item,
// at one scale for both unless it says otherwise. Options that the passes will remove are faint. Empty if it has none.
std::string draw_minimap(const Trace& trace, const Cover& cover);

// The search tree as an <svg> element, with the path to the first solution marked. Where there are too many nodes to
// draw, the smallest subtrees become wedges.
std::string draw_search_tree(const Module& module, const SearchTree& tree);

// CSS for these and for the search tree. It takes its colors from the variables that tools/render/draw/page.h lists.
std::string_view inspect_style();

}  // namespace pips
