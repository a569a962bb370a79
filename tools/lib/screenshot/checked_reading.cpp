#include "tools/lib/screenshot/checked_reading.h"

#include <set>

#include "ir/support/format.h"
#include "ir/support/text.h"
#include "tools/lib/search/ask.h"

namespace pips::screenshot {
namespace {

constexpr std::size_t kMostCombinations = 500;
constexpr std::chrono::seconds kLongestCheck{10};  // The game's puzzles take under a millisecond each.

// For each doubt, the candidates that are part of some combination with a solution. Nothing if there is none.
std::optional<std::vector<std::set<std::size_t>>> solvable_candidates(const Reading& reading, std::size_t combinations,
                                                                      const Budget& budget) {
  std::optional<std::vector<std::set<std::size_t>>> solvable;
  for (std::size_t combination = 0; combination < combinations; ++combination) {
    Puzzle puzzle = reading.puzzle;
    std::vector<std::size_t> choices;
    std::size_t digits = combination;
    for (const Doubt& doubt : reading.doubts) {
      choices.push_back(digits % doubt.candidate_count());
      digits /= doubt.candidate_count();
      doubt.apply(choices.back(), puzzle);
    }
    throw_if_stopped(budget);
    if (!first_solution(prepared(std::move(puzzle)), budget)) continue;
    if (!solvable) solvable.emplace(choices.size());
    for (std::size_t index = 0; index < choices.size(); ++index) (*solvable)[index].insert(choices[index]);
  }
  return solvable;
}

template <class Candidate>
void keep_only(std::vector<Candidate>& candidates, const std::set<std::size_t>& kept) {
  for (std::size_t index = candidates.size(); index-- > 0;)
    if (!kept.contains(index)) candidates.erase(candidates.begin() + index);
}

}  // namespace

Reading checked_by_solving(Reading reading, const Budget& budget) {
  if (!reading.problems.empty()) return reading;
  std::size_t combinations = 1;
  for (const Doubt& doubt : reading.doubts) {
    combinations *= doubt.candidate_count();
    // A solution would prove nothing if the truth may be missing from the candidates.
    if (!doubt.legible || combinations > kMostCombinations) return reading;
  }

  try {
    const auto solvable = solvable_candidates(reading, combinations, budget.within(kLongestCheck));
    if (!solvable) reading.problems.push_back({"as read, the puzzle has no solution, so some part must be misread"});
    for (std::size_t index = 0; solvable && index < solvable->size(); ++index) {
      Doubt& doubt = reading.doubts[index];
      keep_only(doubt.labels, (*solvable)[index]);
      keep_only(doubt.dominoes, (*solvable)[index]);
      doubt.apply(0, reading.puzzle);
    }
    if (solvable) std::erase_if(reading.doubts, [](const Doubt& doubt) { return doubt.candidate_count() == 1; });
  } catch (const Stopped&) {
    throw_if_stopped(budget);
    reading.problems.push_back({"found no solution in time to check the reading"});
  }
  return reading;
}

std::string complaints_of(const Reading& reading) {
  constexpr std::size_t kMostShown = 3;
  std::vector<std::string> texts;
  for (const Problem& problem : reading.problems) texts.push_back(problem.text);
  for (const Doubt& doubt : reading.doubts) texts.push_back(doubt.text());
  if (const std::size_t count = texts.size(); count > kMostShown + 1) {
    texts.resize(kMostShown);
    texts.push_back(format("and {} more", count - kMostShown));
  }
  return join(texts, "; ");
}

}  // namespace pips::screenshot
