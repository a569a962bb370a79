#pragma once

#include <limits>
#include <optional>

#include "tools/lib/hints/candidates.h"
#include "tools/lib/hints/technique.h"

namespace pips {

// A pass as a way of arguing.
struct Rung {
  Technique technique;
  const Pass* pass;
  int words;  // The fewest that it takes to say.

  PassContext::Focus focus() const {
    return technique == Technique::pip_count ? PassContext::Focus::residual : PassContext::Focus::regions;
  }
};

// Cheapest first. The techniques that are missing only read off what the passes have left.
std::span<const Rung> all_rungs();

// Where a domino lies or, with no spot, that the position is impossible.
struct Finding {
  std::optional<Spot> spot;
};

// Runs the passes as a person would argue: always the cheapest that makes progress, and after it the cheapest again.
// It keeps no reasons, so it is quick enough to grade with and to sift cases. Throws Stopped.
class Ladder {
 public:
  explicit Ladder(Candidates& candidates) : candidates_(candidates) {}

  // Argues up to a finding, and does not act on it. Nothing if no technique up to `ceiling` helps.
  std::optional<Finding> climb(Technique ceiling = Technique::pip_count);
  // The effort of following an assumption from domino to domino until it proves impossible, if that is within the
  // limit. The candidates are left as they were.
  std::optional<int> effort_to_refute(const Fact& assumption, int limit = std::numeric_limits<int>::max());

  Candidates& candidates() { return candidates_; }
  Technique hardest() const { return hardest_; }

 private:
  std::optional<Finding> only_fit();
  std::optional<Finding> only_place();
  bool pair_lone_cells();
  bool run_rungs(Technique from, Technique to);
  void count(Technique technique);

  Candidates& candidates_;
  Technique hardest_ = Technique::only_fit;
  int effort_ = 0;
  int effort_limit_ = std::numeric_limits<int>::max();
};

}  // namespace pips
