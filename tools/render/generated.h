#pragma once

#include "pips/generate.h"

namespace pips {

// "one family"
std::string one_of(Uniqueness unique);

// "14 dominoes, one solution, hard", or "14 dominoes, not unique: 4 solutions"
std::string completion_in_words(const Recipe& recipe, const Completion& completion);
// "Seed 1: 14 dominoes, one solution, hard"
std::string generated_title(const Recipe& recipe, const Completion& completion);
// Each is a puzzle file that tells how it was made.
std::string generated_json(const Recipe& recipe, const Completion& completion);
std::string generated_pips(const Recipe& recipe, const Completion& completion);

// One line.
std::string conflict_json(const Conflict& conflict, const Draft& draft);

}  // namespace pips
