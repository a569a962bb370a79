#include "tools/lib/hints/grade.h"

#include "tools/lib/hints/cases.h"

namespace pips {
namespace {

Technique hardest_within(Grade grade) {
  auto technique = Technique::pip_count;
  while (info_of(technique).grade > grade) technique = static_cast<Technique>(static_cast<int>(technique) - 1);
  return technique;
}

std::optional<Grading> walk_to_the_end(const Puzzle& puzzle, Grade ceiling, const Budget& budget) {
  Worksheet sheet(puzzle);
  const Worksheet::State empty = sheet.save();
  std::vector<Placement> placed;
  KnownSolutions known;
  Grading grading;
  double luck = 1;  // The chance that guessing at each choice never has to be taken back.
  while (!sheet.layout().finished()) {
    Ladder ladder(sheet, nullptr, budget);
    std::vector<Inference> findings = ladder.climb(hardest_within(ceiling));
    if (findings.empty()) {
      if (ceiling < Grade::hard) return std::nullopt;
      const Completions completions(sheet, known, budget);
      if (!completions.exist()) return std::nullopt;
      if (!completions.force_any()) {
        // The arguments that led nowhere do not count, so what they found is forgotten.
        ++grading.choices;
        luck *= completions.safe_share();
        if (luck < 0.5) grading.hardest = std::max(grading.hardest, Technique::cases);
        placed.push_back(completions.safest());
        sheet.restore(empty);
        for (const Placement& placement : placed) sheet.place(placement);
        continue;
      }
      CaseWork work = try_cases(ladder, completions, 1);
      findings = std::move(work.findings);
      grading.cases += work.cases;
      grading.hardest = std::max(grading.hardest, work.searched ? Technique::search : Technique::cases);
    }
    grading.hardest = std::max(grading.hardest, ladder.hardest());
    if (is_impossible(findings.front()) || grading.grade() > ceiling) return std::nullopt;
    placed.push_back(std::get<Lies>(findings.front().fact).spot.placement);
    sheet.place(placed.back());
  }
  return grading;
}

std::optional<Grading> grade_or_stop(const Puzzle& puzzle, Grade ceiling, const StopCondition& stop) {
  try {
    return walk_to_the_end(puzzle, ceiling, {.stop = stop});
  } catch (const Stopped&) {
    return std::nullopt;
  }
}

}  // namespace

std::optional<Grading> grade_puzzle(const Puzzle& puzzle, const StopCondition& stop) {
  return grade_or_stop(puzzle, Grade::expert, stop);
}

std::optional<Grade> grade_up_to(const Puzzle& puzzle, Grade ceiling, const StopCondition& stop) {
  const std::optional<Grading> grading = grade_or_stop(puzzle, ceiling, stop);
  return grading ? std::optional(grading->grade()) : std::nullopt;
}

}  // namespace pips
