#pragma once

#include <limits>
#include <vector>

#include "tools/lib/hints/trail.h"
#include "tools/lib/search/budget.h"

namespace pips {

// Runs the passes as a person would argue: always the cheapest that makes progress, and after it the cheapest again.
class Ladder {
 public:
  // Without a trail, no reasons are made.
  Ladder(Worksheet& sheet, Trail* trail, const Budget& budget) : sheet_(sheet), trail_(trail), budget_(budget) {}

  // Argues until it finds where dominoes lie, or one reason why the position is impossible, and returns these
  // findings without acting on them. Returns none if no technique up to `ceiling` helps.
  std::vector<Inference> climb(Technique ceiling = Technique::pip_count);
  // Goes on from domino to domino, and returns the finding that the position is impossible, if it comes to one.
  std::optional<Inference> follow();
  // Follows an assumption, and returns whether it proves impossible before `effort()` passes
  // the limit. The sheet is left as it was.
  bool refutes(const Inference& assumption, int effort_limit = std::numeric_limits<int>::max());
  void learn(const Inference& inference);

  Worksheet& sheet() { return sheet_; }
  const Budget& budget() const { return budget_; }
  bool has_trail() const { return trail_ != nullptr; }
  Technique hardest() const { return hardest_; }
  int effort() const { return effort_; }

 private:
  std::vector<Inference> only_fits();
  std::vector<Inference> only_places();
  bool pair_lone_cells();
  std::optional<Technique> run_rungs(Technique from, Technique to);
  void count(Technique technique);

  Worksheet& sheet_;
  Trail* trail_;
  const Budget& budget_;
  Technique hardest_ = Technique::only_fit;
  int effort_ = 0;
  int effort_limit_ = std::numeric_limits<int>::max();
  bool emptied_ = false;  // The last pass left no option at all.
};

inline bool is_impossible(const Inference& finding) { return std::holds_alternative<Impossible>(finding.fact); }

// Whether the pass `matching` removes the edge, or every edge if none is given, from just these options.
bool cannot_be_paired(PassContext& context, const OptionSet& options, std::optional<EdgeId> edge);

}  // namespace pips
