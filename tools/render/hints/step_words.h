#pragma once

#include <string>

#include "tools/lib/hints/proof.h"
#include "tools/render/hints/pencil_marks.h"

namespace pips {

// The parts of a step's sentence: "[As premises,] grounds[, so conclusion][ tail]."
struct StepWords {
  std::string grounds{};
  bool concludes = false;  // The step's facts follow the grounds. Otherwise those say it all.
  std::string tail{};
  std::string topic{};                 // What "it" means in the conclusion.
  bool recalls = true;                 // The grounds do not repeat the premises already.
  std::string veiled{};                // In place of the grounds, where those name a domino.
  std::vector<std::string> visible{};  // What the rules ask of its cells, said with the premises.
  std::vector<CellId> cells{};         // The first is where to look.
};

// The marks are those before the step.
StepWords word_pass_step(const Module& module, const PencilMarks& marks, const Step& step);
StepWords word_observation(const PencilMarks& marks, const Step& step);

// "only r1c2 can take a 4", for the domino's more awkward half, if it has few cells.
std::vector<std::string> homes_in_words(const PencilMarks& marks, KindId kind);

// "The tray has 36 pips and the sum regions need 25, which leaves 11 for the other cells", if the step needs that.
std::string pip_count_in_words(const PencilMarks& marks, const Step& step);

}  // namespace pips
