#pragma once

#include <string>

#include "pips/analysis.h"

// What `odds` and `diagram` print.
namespace pips {

class Diagram;

// A line for each option that some solution holds.
std::string odds_as_text(const Instance& instance, const OptionOdds& odds);
// One line, with every option.
std::string odds_as_json(const Instance& instance, const OptionOdds& odds);

// In Graphviz's language. A node shows how many solutions go on from it, and an arc its option.
std::string diagram_as_dot(const Instance& instance, const Diagram& diagram);

}  // namespace pips
