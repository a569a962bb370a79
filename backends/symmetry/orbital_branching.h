#pragma once

#include <optional>
#include <vector>

#include "backends/strategy.h"

namespace pips::symmetry {

// A smaller search with the same answer. Its solutions are solutions of the cover, and each stands for the product of
// the factor and its options' ways.
struct Reduction {
  std::vector<Word> ways;  // [option id]: 0 for one that is left out.
  Count factor = 1;
};

// For the look that tells a cover with no symmetry, which is most of them.
Work first_work(const Survey& survey);
// Nothing if it finds no symmetry within so much work. While it keeps finding more, it may take several times that.
std::optional<Reduction> reduce(const Cover& cover, Work work, const StopCondition& stop);

}  // namespace pips::symmetry
