#pragma once

#include <vector>

#include "backends/support/incidence.h"

namespace pips::cdcl {

// Twice a variable, and 1 more for its negation. The first variables are the survey's options.
using Literal = Word;

constexpr Literal positive(Word variable) { return 2 * variable; }
constexpr Literal negation(Literal literal) { return literal ^ 1; }
constexpr Word variable_of(Literal literal) { return literal / 2; }

// A term of a sum is an integer in the order encoding: it is at least a level's value where that level's literal holds.
// Its levels rise, and each implies the one before.
struct Level {
  Literal literal;
  Weight value;
};

// The terms add up to no more than the bound.
struct Inequality {
  Word first_term;
  Word end_term;
  std::int64_t bound;
  Weight widest;  // The largest value of any term. With that much slack there is nothing to propagate.
};

// What a true literal takes from an inequality's slack.
struct Charge {
  Word inequality;
  Weight amount;
};

// A cover as constraints on Boolean variables. Every variable past the options is a function of them, so there is
// exactly one model for each solution.
struct Formula {
  Formula(const Survey& survey, const Incidence& incidence);

  Word variables = 0;
  Lists<Literal> clauses;
  Lists<Literal> implications;  // [literal]
  Lists<Word> at_most_one;      // Sets of variables.
  Lists<Word> sets_of;          // [variable]
  Lists<Level> terms;
  std::vector<Inequality> inequalities;
  Lists<Charge> charges;  // [literal]
};

}  // namespace pips::cdcl
