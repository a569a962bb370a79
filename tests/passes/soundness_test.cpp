#include <gtest/gtest.h>

#include <map>
#include <random>

#include "backends/reference/reference.h"
#include "frontend/lower.h"
#include "ir/support/error.h"
#include "ir/support/stop.h"
#include "ir/verifier.h"
#include "passes/pipeline.h"
#include "tests/support/brute_force.h"
#include "tests/support/proof_checker.h"
#include "tests/support/random_instances.h"

namespace pips::testing {
namespace {

SolutionSet solutions_left_in(const Module& module) {
  SolutionSet found;
  search_reference(module.cover, {.task = Task::enumerate, .sink = collect_into(found)});
  return found;
}

TEST(Passes, AnyListKeepsTheSolutionsAndGivesAReasonForEachRemoval) {
  std::mt19937_64 random(1);
  std::map<std::string_view, int> removed_by;
  for (int seed = 0; seed < 3000; ++seed) {
    Module module = lower(random_puzzle(seed, {.dominoes = 1 + seed % 4, .top = 1 + seed % 7}));
    Stage stage{.passes = {}, .repeated = seed % 3 == 0};
    for (int count = 1 + seed % 11; count > 0; --count)
      stage.passes.push_back(&all_passes()[random() % all_passes().size()]);
    std::vector<Removal> removals;
    run_passes(module, {stage}, {.removals = &removals});

    ASSERT_EQ(solutions_left_in(module), brute_force(*module.board)) << "seed " << seed;
    ASSERT_EQ(removals.size() + module.cover.options().size(), module.board->option_count()) << "seed " << seed;
    for (const Removal& removal : removals) {
      ++removed_by[removal.pass->name];
      const Fact& fact = removal.reason->fact;
      ASSERT_TRUE(std::holds_alternative<Excluded>(fact) ||
                  rules_out(*module.board, fact, module.board->placement(removal.option)))
          << removal.pass->name << ", seed " << seed;
    }
  }
  for (const Pass& pass : all_passes())
    EXPECT_EQ(removed_by[pass.name] > 0,
              pass.name != "deficit" && pass.name != "spares" && pass.name != "weight-bounds")
        << pass.name;
}

TEST(Passes, WeightBoundsKeepsTheSolutionsOfBareCovers) {
  int pruned = 0;
  int extended = 0;
  for (int seed = 0; seed < 4000; ++seed) {
    Module module;
    module.cover = seed % 2 == 0 ? random_cover(seed, 4 + seed % 9) : packable_cover(seed, 4 + seed % 9);
    const Cover before = module.cover;
    run_passes(module, parse_pipeline("repeat:weight-bounds"));
    ASSERT_FALSE(verify(module)) << "seed " << seed;
    const SolutionSet expected = brute_force(before);
    ASSERT_EQ(brute_force(module.cover), expected) << "seed " << seed;
    pruned += !expected.empty() && module.cover.options().size() < before.options().size() ? 1 : 0;
    extended += !expected.empty() && module.cover.item_count() > before.item_count() ? 1 : 0;
  }
  EXPECT_GE(pruned, 100);
  EXPECT_GE(extended, 10);
}

TEST(Passes, RecordOnlyTheOptionsAskedAbout) {
  for (int seed = 0; seed < 100; ++seed) {
    Module module = lower(random_puzzle(seed, {.dominoes = 5}));
    const OptionId asked(seed % module.board->option_count());
    OptionSet only;
    only.grow_to(module.board->option_count());
    only.insert(asked);
    std::vector<Removal> removals;
    run_passes(module, parse_pipeline("classic,default,probe"), {.removals = &removals, .only = &only});
    ASSERT_EQ(removals.size(), module.cover.options().contains(asked) ? 0U : 1U) << "seed " << seed;
    for (const Removal& removal : removals) ASSERT_EQ(removal.option, asked);
  }
}

TEST(Passes, StopOnALargeModule) {
  const Module large = lower(random_puzzle(1, {.dominoes = 60, .top = 15, .solvable = true}));
  const StopScope scope({.deadline = Clock::now()});
  for (const Pass& pass : all_passes()) {
    Module module = large;
    EXPECT_THROW(run_passes(module, {{.passes = {&pass}}}), Stopped) << pass.name;
  }
}

// More than 64 tiles take more than one word on each edge.
TEST(Passes, DefaultKeepsAKnownSolutionOfALargeTray) {
  for (int seed = 0; seed < 20; ++seed) {
    std::vector<CellPair> laid;
    Module module = lower(random_puzzle(seed, {.dominoes = 60, .top = 15, .solvable = true}, &laid));
    ASSERT_GT(module.board->tiles().size(), 64U);
    run_passes(module, parse_pipeline("classic,default"));
    std::vector<OptionId> options;
    for (std::size_t index = 0; index < laid.size(); ++index)
      options.push_back(module.board->find_option(module.board->puzzle().dominoes[index], laid[index]).value());
    ASSERT_TRUE(is_solution(module.cover, options)) << "seed " << seed;
  }
}

TEST(Passes, ARepeatedStageEndsAtAFixpoint) {
  for (int seed = 0; seed < 200; ++seed) {
    Module module = lower(random_puzzle(seed, {.dominoes = 6}));
    ASSERT_TRUE(run_passes(module, parse_pipeline("repeat:classic+default")));
    ASSERT_FALSE(run_passes(module, parse_pipeline("classic,default"))) << "seed " << seed;
  }
}

TEST(Passes, OnlyDefaultSkipsPipsPassesOnABareCover) {
  Module module;
  module.cover = random_cover(1);
  EXPECT_FALSE(run_passes(module, parse_pipeline("none,default,repeat:default")));
  EXPECT_THROW(run_passes(module, parse_pipeline("classic")), InputError);
  EXPECT_THROW(run_passes(module, parse_pipeline("repeat:zero")), InputError);
}

}  // namespace
}  // namespace pips::testing
