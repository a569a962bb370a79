#include "pips/generate.h"

#include <gmock/gmock.h>

#include <set>

#include "frontend/puzzle_file.h"
#include "ir/checker.h"
#include "ir/support/error.h"
#include "tests/support/brute_force.h"
#include "tools/lib/analyze/tilings.h"
#include "tools/lib/hints/grade.h"
#include "tools/lib/search/ask.h"

namespace pips {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

TEST(Generate, BruteForceFindsOneSolution) {
  for (int seed = 0; seed < 60; ++seed) {
    const Generated made = generate({.seed = static_cast<std::uint64_t>(seed),
                                     .dominoes = 1 + seed % 5,
                                     .grade = seed % 3 == 0 ? std::optional(Grade::easy) : std::nullopt,
                                     .extra_rules = seed % 2 == 0});
    EXPECT_EQ(std::ssize(made.puzzle.dominoes), 1 + seed % 5);
    EXPECT_EQ(testing::brute_force(Board(std::make_shared<Puzzle>(made.puzzle))).size(), 1) << seed;
    EXPECT_EQ(Checker(made.puzzle).fault_in(made.solution), std::nullopt) << seed;
  }
}

// Users keep seeds, so this changes only with the generator itself, never with a platform, a pass or an engine.
TEST(Generate, ASeedGivesOnePuzzleEverywhere) {
  EXPECT_EQ(write_pips(generate({.seed = 2, .dominoes = 6}).puzzle),
            ".-..A.\nBCCAAA\nB.DA.E\n\nA =\nB =\nC =\nD 4\nE 6\n\n65 54 22 55 50 01\n");
}

TEST(Generate, MeetsItsGradeAndSearchAgreesThatItIsUnique) {
  for (const auto& [dominoes, grade] : {std::pair(14, Grade::easy),
                                        {14, Grade::medium},
                                        {14, Grade::hard},
                                        {14, Grade::expert},
                                        {28, Grade::medium},
                                        {32, Grade::hard}}) {
    const Puzzle puzzle = generate({.seed = 3, .dominoes = dominoes, .grade = grade}).puzzle;
    EXPECT_EQ(count_solutions(puzzle), 1) << dominoes;
    EXPECT_EQ(grade_puzzle(puzzle).value().grade(), grade) << dominoes;
  }
}

TEST(Generate, LoosePuzzlesHoldTheirSolutionAtAnySize) {
  for (const int dominoes : {14, 28, 29, 200}) {
    const Generated made = generate({.seed = 1, .dominoes = dominoes, .loose = true});
    EXPECT_EQ(Checker(made.puzzle).fault_in(made.solution), std::nullopt);
    std::set<std::pair<int, int>> kinds;
    for (const Domino& domino : made.puzzle.dominoes) kinds.insert(std::minmax(domino.first, domino.second));
    EXPECT_EQ(std::ssize(kinds), dominoes);
  }
}

TEST(Generate, KeepsAGivenShape) {
  const std::vector<Cell> islands{{0, 0}, {0, 1}, {1, 0}, {1, 1}, {2, 0}, {2, 1}, {5, -3}, {5, -2}};
  EXPECT_THAT(cells_in(generate({.shape = islands}).puzzle), ::testing::UnorderedElementsAreArray(islands));
}

TEST(Generate, UsesTheExtraRulesOnlyOnRequest) {
  for (const bool extra : {false, true}) {
    std::set<Rule> used;
    for (std::uint64_t seed = 0; seed < 40; ++seed)
      for (const Region& region : generate({.seed = seed, .dominoes = 7, .extra_rules = extra}).puzzle.regions)
        used.insert(region.rule);
    EXPECT_EQ(used.size(), extra ? 10 : 6);
  }
}

TEST(Generate, SaysWhyARecipeCannotBeMet) {
  const auto refused = [](const Recipe& recipe, const char* words) {
    EXPECT_THAT([&] { generate(recipe); }, ThrowsMessage<InputError>(HasSubstr(words)));
  };
  refused({.dominoes = 0}, "the range is 1 to");
  refused({.dominoes = kMostGeneratedDominoes + 1}, "the range is 1 to");
  refused({.dominoes = 11, .top = 3}, "has 10 dominoes");
  refused({.top = 64}, "from 1 to 63");
  refused({.shape = {{0, 0}}}, "even number");
  refused({.shape = {{0, 0}, {0, 1}, {0, 2}, {1, 1}}}, "have only r1c2 between them");
}

TEST(Generate, Stops) { EXPECT_THROW(generate({}, {.timeout = std::chrono::seconds(0)}), Stopped); }

}  // namespace
}  // namespace pips
