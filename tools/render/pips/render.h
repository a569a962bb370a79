#pragma once

#include <string>
#include <string_view>

#include "pips/generate.h"
#include "tools/render/terminal/canvas.h"

// Results as people see them. A position is empty, or has an entry for each domino.
namespace pips {

// For a terminal: the regions, any placed dominoes beside them, and the rest in the tray.
std::string draw_text(const Puzzle& puzzle, const Position& position = {}, TextStyle style = {});
// A whole SVG file in the game's style, with the tray unless that is empty.
std::string draw_svg(const Puzzle& puzzle, const Position& position = {}, std::string_view title = "Pips");

// The graph of all solutions, in Graphviz's language. A node shows how many solutions go on from it, and an arc its
// option. Throws Unfinished if the graph outgrows the memory.
std::string draw_diagram(const Instance& instance, const SearchSettings& settings = {});

// "region A must total 5, but shows 1 3"
std::string describe(const BrokenRule& broken, const Puzzle& puzzle);

// "no way of laying these dominoes lets region A total 5"
std::string describe(const Obstacle& obstacle, const Puzzle& puzzle);

// "have region C total 2 rather than total less than 6", of a change to this puzzle.
std::string describe(const Change& change, const Puzzle& puzzle);
// "no puzzle can have region A total 14 and the 1-1 on r1c1-r1c2"
std::string describe(const Conflict& conflict, const Draft& draft);

// A checkup of the instance's puzzle, as `pips check` prints it.
std::string checkup_text(const Instance& instance, const Checkup& checkup, TextStyle style = {});
std::string checkup_json(const Instance& instance, const Checkup& checkup);  // One line.

}  // namespace pips
