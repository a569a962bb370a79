#pragma once

#include <string>

#include "pips/analysis.h"

// What `odds` prints.
namespace pips {

// A line for each option that some solution holds.
std::string odds_as_text(const Instance& instance, const OptionOdds& odds);
// One line, with every option.
std::string odds_as_json(const Instance& instance, const OptionOdds& odds);

}  // namespace pips
