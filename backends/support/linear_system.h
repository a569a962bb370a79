#pragma once

#include "backends/strategy.h"

namespace pips {

// A cover as linear constraints on how much is taken of each option. Colors are left out, so it is a relaxation.
// Each constraint is scaled so that its largest coefficient is from 1/2 to 1, by a power of two, which rounds nothing.
struct LinearSystem {
  struct Term {
    Word index;
    double coefficient;
  };
  struct Range {
    double low;
    double high;
  };

  explicit LinearSystem(Problem& problem);

  std::vector<Range> ranges;  // [constraint]
  std::vector<Word> items;    // [constraint]
  Lists<Term> of_option;
  Lists<Term> of_constraint;
};

}  // namespace pips
