#include "frontend/lower.h"

#include <gtest/gtest.h>

#include "backends/reference/reference.h"
#include "ir/checker.h"
#include "tests/support/brute_force.h"
#include "tests/support/random_instances.h"

namespace pips::testing {
namespace {

TEST(Lower, KeepsExactlyThePuzzlesSolutions) {
  int solvable = 0;
  for (int seed = 0; seed < 600; ++seed) {
    const Module module = lower(random_puzzle(seed, {.dominoes = 1 + seed % 4, .top = 2 + seed % 7}));
    SolutionSet found;
    search_reference(module.cover, {.task = Task::enumerate, .sink = collect_into(found)});
    ASSERT_EQ(found, brute_force(*module.board)) << "seed " << seed;
    solvable += found.empty() ? 0 : 1;
  }
  EXPECT_GT(solvable, 300);
  EXPECT_LT(solvable, 590);
}

TEST(Lower, SolutionsPassTheCheckerAndSpoiledOnesDoNot) {
  for (int seed = 0; seed < 100; ++seed) {
    const Module module = lower(random_puzzle(seed, {.solvable = true}));
    Solution solution = module.board->solution_of(search_reference(module.cover, {}).solution);
    Checker checker(module.board->puzzle());
    ASSERT_EQ(checker.fault_in(solution), std::nullopt) << "seed " << seed;
    solution[0] = solution[1];
    ASSERT_NE(checker.fault_in(solution), std::nullopt) << "seed " << seed;
  }
}

}  // namespace
}  // namespace pips::testing
