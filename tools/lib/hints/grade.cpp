#include "tools/lib/hints/grade.h"

#include <utility>

#include "tools/lib/hints/cases.h"

namespace pips {
namespace {

Technique hardest_within(Grade grade) {
  auto technique = Technique::pip_count;
  while (info_of(technique).grade > grade) technique = static_cast<Technique>(static_cast<int>(technique) - 1);
  return technique;
}

class Grader {
 public:
  Grader(const Puzzle& puzzle, Grade ceiling, const Budget& budget)
      : candidates_(puzzle), ceiling_(ceiling), budget_(budget) {}

  std::optional<Grading> walk_to_the_end() {
    while (!candidates_.layout().finished()) {
      throw_if_stopped(budget_);
      if (!place_next() || grading_.grade() > ceiling_) return std::nullopt;
    }
    return grading_;
  }

 private:
  bool place_next() {
    // After one choice on a large board, the next is likely to be as free.
    if (after_choice_ && candidates_.layout().is_large())
      if (Completions completions(candidates_, known_, budget_); completions.are_plainly_loose())
        return choose(completions);
    Ladder ladder(candidates_);
    std::optional<Finding> finding = ladder.climb(hardest_within(ceiling_));
    if (!finding) {
      if (ceiling_ < Grade::hard) return false;
      Completions completions(candidates_, known_, budget_);
      if (!completions.exist()) return false;
      const std::optional<Spot> forced = completions.forced_spot();
      if (!forced) return choose(completions);
      const CaseWork work = try_cases(ladder, completions);
      finding = work.finding.value_or(Finding{forced});
      grading_.cases += work.cases + (work.finding ? 0 : 1);
      note(work.finding ? Technique::cases : Technique::search);
    }
    note(ladder.hardest());
    if (!finding->spot) return false;
    since_choice_.push_back(finding->spot->placement);
    candidates_.place(finding->spot->placement);
    after_choice_ = false;
    return true;
  }

  // The arguments that led nowhere do not count, so what they found is forgotten.
  bool choose(Completions& completions) {
    ++grading_.choices;
    luck_ *= completions.safe_share();
    if (luck_ < 0.5) note(Technique::cases);
    since_choice_.push_back(completions.safest());
    candidates_.restore(at_choice_);
    for (const Placement& placement : std::exchange(since_choice_, {})) candidates_.place(placement);
    at_choice_ = candidates_.save();
    after_choice_ = true;
    return true;
  }

  void note(Technique technique) { grading_.hardest = std::max(grading_.hardest, technique); }

  Candidates candidates_;
  Grade ceiling_;
  const Budget& budget_;
  Candidates::State at_choice_ = candidates_.save();
  std::vector<Placement> since_choice_;
  bool after_choice_ = false;
  KnownSolutions known_;
  Grading grading_;
  double luck_ = 1;  // The chance that guessing at each choice never has to be taken back.
};

}  // namespace

std::optional<Grading> grade_puzzle(const Puzzle& puzzle, const StopCondition& stop, Grade ceiling) {
  const StopScope scope(stop);
  return Grader(puzzle, ceiling, {.stop = stop}).walk_to_the_end();
}

std::optional<Grade> grade_up_to(const Puzzle& puzzle, Grade ceiling, const StopCondition& stop) {
  const std::optional<Grading> grading = grade_puzzle(puzzle, stop, ceiling);
  return grading ? std::optional(grading->grade()) : std::nullopt;
}

}  // namespace pips
