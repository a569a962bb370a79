#include <gtest/gtest.h>

#include <map>
#include <random>

#include "tests/support/played_puzzles.h"
#include "tests/support/proof_checker.h"
#include "tests/support/random_instances.h"
#include "tools/lib/hints/tutor.h"
#include "tools/render/hints/narration.h"

namespace pips::testing {
namespace {

struct Told {
  std::vector<Placement> laid;
  std::vector<Fact> known;
  Proof proof;
};

std::string words_of(const Tutor& tutor, const Told& told) {
  std::string text;
  for (const Placement& placement : told.laid) text += name_of(tutor.board(), placement) + ", ";
  for (const Remark& remark : narrate(tutor.module(), tutor.layout(), told.known, told.proof))
    text += '\n' + remark.sentence.text;
  return text;
}

// Calls `visit(tutor, told)` for each lesson to the end. With `forgets`, each starts from the board alone.
template <class Visit>
void for_each_proof(const Puzzle& puzzle, bool forgets, const Visit& visit) {
  Tutor tutor(puzzle, {});
  Told told;
  while (!tutor.layout().finished()) {
    if (forgets) tutor.recall({});
    told.known = tutor.told();
    const Lesson lesson = tutor.next_lesson(forgets ? Audience::player : Audience::reader);
    told.proof = lesson.proof;
    if (hardest_in(told.proof) != Technique::search) visit(tutor, told);
    if (lesson.type == Lesson::Type::partial && !forgets) continue;
    tutor.place(lesson.spot.placement);
    told.laid.push_back(lesson.spot.placement);
  }
}

void expect_whole(const Tutor& tutor, const Told& told) {
  EXPECT_EQ(fault_in_proof(tutor.board(), told.laid, told.known, told.proof), std::nullopt) << words_of(tutor, told);
}

TEST(Proof, EachStepFollowsFromThePremisesThatItStates) {
  std::map<Technique, int> seen;
  for (const Instance& instance : real_or_generated_puzzles()) {
    SCOPED_TRACE(instance.name);
    for (const bool forgets : {true, false})
      for_each_proof(*instance.puzzle, forgets, [&](const Tutor& tutor, const Told& told) {
        expect_whole(tutor, told);
        for (const Step& step : told.proof) ++seen[step.technique];
      });
  }
  EXPECT_GE(seen.size(), 10U);
}

TEST(Proof, HoldsForEveryRuleIslandsAndIdenticalDominoes) {
  for (int seed = 0; seed < 300; ++seed) {
    SCOPED_TRACE(seed);
    for_each_proof(random_puzzle(seed, {.dominoes = 2 + seed % 8, .top = 1 + seed % 7, .solvable = true}),
                   seed % 2 == 0, expect_whole);
  }
}

TEST(Proof, RefutesAWrongMove) {
  std::mt19937_64 random(1);
  int refuted = 0;
  int wrong = 0;
  for (const Instance& instance : real_or_generated_puzzles()) {
    SCOPED_TRACE(instance.name);
    for (int attempt = 0; attempt < 12; ++attempt) {
      Tutor tutor(*instance.puzzle, {});
      const OptionId option(random() % tutor.board().option_count());
      if (!tutor.place_all(tutor.board().position_of({&option, 1})) || tutor.can_finish()) continue;
      const Told told{{tutor.board().placement(option)}, {}, tutor.refute({})};
      ++wrong;
      if (told.proof.empty()) continue;
      ++refuted;
      expect_whole(tutor, told);
      EXPECT_EQ(told.proof.back().facts, std::vector<Fact>{Impossible{}});
    }
  }
  EXPECT_GT(refuted, wrong * 9 / 10);
}

// Not always, since a pass may rest on more than it must.
TEST(ProofChecker, MissesAPremiseThatIsLeftOut) {
  int premises = 0;
  int missed = 0;
  for (int seed = 0; seed < 16; ++seed) {
    for_each_proof(generate({.seed = static_cast<std::uint64_t>(seed), .dominoes = 8}).puzzle, true,
                   [&](const Tutor& tutor, const Told& told) {
                     for (std::size_t index = 0; index < told.proof.size(); ++index) {
                       if (told.proof[index].premises.empty()) continue;
                       Proof proof = told.proof;
                       proof[index].premises.pop_back();
                       ++premises;
                       missed += fault_in_proof(tutor.board(), told.laid, {}, proof) ? 1 : 0;
                     }
                     if (told.proof.size() < 2) return;
                     EXPECT_NE(fault_in_proof(tutor.board(), told.laid, {}, {told.proof.begin() + 1, told.proof.end()}),
                               std::nullopt);
                   });
  }
  EXPECT_GT(premises, 50);
  EXPECT_GT(missed, premises * 3 / 4);
}

}  // namespace
}  // namespace pips::testing
