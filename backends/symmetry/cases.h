#pragma once

#include "backends/strategy.h"

namespace pips::symmetry {

// The solutions that hold just the chosen among the first few decided options. Other cases are their images.
struct Case {
  std::vector<OptionId> chosen;
  std::size_t decided;
  Word images;  // With itself.
};

struct Cases {
  std::vector<OptionId> decided;
  std::vector<Case> cases;
};

// Orbital branching that needs no required item: it branches on which options of an orbit are taken. Where none is, the
// symmetry is whole, and it goes on to the next orbit while there are under `most` cases. There are none if it finds no
// symmetry within `work`, which it counts down.
Cases split_by_orbits(const Cover& cover, std::size_t most, Work& work, const StopCondition& stop);

// Counts the cases depth first, each thread its own. `whole_work` is a forecast for such a search of the whole cover.
std::unique_ptr<Strategy> cases_strategy(Problem& problem, Cases cases, Work whole_work);

}  // namespace pips::symmetry
