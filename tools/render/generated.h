#pragma once

#include "pips/generate.h"

namespace pips {

// "Seed 1: 14 dominoes, one solution, hard"
std::string generated_title(const Recipe& recipe, const Generated& made);
// Each is a puzzle file that tells how it was made.
std::string generated_json(const Recipe& recipe, const Generated& made);
std::string generated_pips(const Recipe& recipe, const Generated& made);

}  // namespace pips
