#pragma once

#include <vector>

#include "tools/lib/hints/restate.h"

namespace pips {

struct Argument {
  Inference inference;  // Its fact says no more than the premises give.
  std::vector<Shows> premises{};
  bool restated = false;   // If not, an argument about values has only its pass's words.
  bool of_domino = false;  // A Covers comes from the domino's places, not from the cell's dominoes.
};

struct Proof {
  Fact finding;
  std::vector<Argument> arguments;  // In the trail's order.
  int effort = 0;
  Technique hardest = Technique::only_fit;
  bool complete = true;  // Each argument follows from those before it. On a trail with detours one may not.
};

// The few inferences of a trail that a finding depends on. `given` holds the options before the first of them, and
// the sheet those after the last; it is left as it was.
Proof prove(const Inference& finding, const Trail& trail, const OptionSet& given, const Glance& glance,
            Worksheet& sheet);

}  // namespace pips
