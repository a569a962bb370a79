#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "backends/mccw/mccw.h"
#include "frontend/lower.h"
#include "passes/context.h"
#include "tests/support/brute_force.h"
#include "tests/support/markup.h"
#include "tests/support/random_instances.h"
#include "tools/lib/analyze/search_tree.h"
#include "tools/lib/search/naming.h"
#include "tools/render/inspect/pictures.h"
#include "tools/render/inspect/trace_text.h"

namespace pips::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

Module random_module(int seed) {
  if (seed % 2 == 0) return lower(random_puzzle(seed, {.dominoes = 1 + seed % 4}));
  Module module;
  module.cover = random_cover(seed);
  return module;
}

// Its solutions are the 2^choices ways to take one of two options for each item.
Module free_choices(int choices) {
  Module module;
  for (int index = 0; index < choices; ++index) {
    const ItemId item = module.cover.add_primary();
    for (int copy = 0; copy < 2; ++copy) module.cover.add_option({{Entry::weighted(item)}});
  }
  return module;
}

TEST(Trace, AccountsForEveryOptionAndItemAtEveryStep) {
  for (int seed = 0; seed < 60; ++seed) {
    SCOPED_TRACE(seed);
    std::vector<Module> seen;
    const Trace trace = trace_passes(random_module(seed), parse_pipeline("repeat:default+probe"),
                                     {true, true, [&](const PassStep&, const Module& now) { seen.push_back(now); }});
    ASSERT_EQ(seen.size(), trace.steps.size());
    for (std::size_t step = 0; step < seen.size(); ++step) {
      ASSERT_EQ(trace.options_after(step + 1).size(), seen[step].cover.options().size());
      for (const Removal& removal : trace.removals_in(step, step + 1)) {
        ASSERT_EQ(removal.pass, trace.steps[step].pass);
        ASSERT_FALSE(seen[step].cover.options().contains(removal.option));
      }
    }
    EXPECT_EQ(total_of(trace).removed, trace.before.cover.options().size() - trace.after.cover.options().size());
    EXPECT_EQ(total_of(trace).items_added, trace.after.cover.item_count() - trace.before.cover.item_count());
    const Verdict verdict = verdict_on(trace.after.cover);
    if (verdict == Verdict::open) continue;
    EXPECT_EQ(brute_force(trace.before.cover).empty(), verdict == Verdict::unsolvable);
  }
}

TEST(Trace, VerifyEachNamesThePassThatBrokeTheModule) {
  const Pass vandal{"vandal", "names an item twice", [](PassContext& context) {
                      auto& cover = const_cast<Cover&>(context.cover());
                      const OptionId option = *cover.options().begin();
                      cover.extend_option(option, cover.entries(option).front());
                    }};
  Pipeline pipeline = parse_pipeline("matching,zero");
  pipeline.insert(pipeline.begin() + 1, Stage{{&vandal}});
  const Module module = lower(random_puzzle(1, {.solvable = true}));
  EXPECT_THAT([&] { trace_passes(module, pipeline, {.verify_each = true}); },
              ThrowsMessage<std::logic_error>(HasSubstr("the pass 'vandal' left a broken module")));
}

TEST(Why, EveryOptionIsFoundByItsOwnDescription) {
  for (int seed = 0; seed < 12; ++seed) {
    const Module module = random_module(seed);
    for (const OptionId option : module.cover.options())
      ASSERT_EQ(parse_options(module, describe_option(module, option)), std::vector{option});
  }
}

TEST(SearchTree, HasTheEnginesNodesAndAPathToASolution) {
  // With no observer at all, twins would share their nodes.
  struct : TreeObserver {
    void enter(ItemId /*item*/, std::optional<OptionId> /*option*/) override {}
    void leave() override {}
    void solution() override {}
  } deaf;
  for (int seed = 0; seed < 200; ++seed) {
    SCOPED_TRACE(seed);
    const Module module = random_module(seed);
    const SearchTree tree = record_search_tree(module.cover, 150'000);
    ASSERT_TRUE(tree.complete);
    ASSERT_EQ(tree.nodes[0].size, search_mccw(module.cover, {.task = Task::count, .tree = &deaf}).nodes);
    ASSERT_EQ(tree.nodes[0].solutions, brute_force(module.cover).size());
    ASSERT_EQ(tree.first_solution.has_value(), tree.nodes[0].solutions > 0);
    ASSERT_TRUE(!tree.first_solution || is_solution(module.cover, tree.options_of_first_solution()));
  }
}

TEST(SearchTree, AHugeOneIsCutShortAndDrawnSmall) {
  for (const int choices : {40, 3000}) {
    const Module module = free_choices(choices);
    const SearchTree tree = record_search_tree(module.cover, 20'000);
    EXPECT_FALSE(tree.complete);
    EXPECT_EQ(tree.nodes[0].size, 20'000U);
    const std::string svg = draw_search_tree(module, tree);
    EXPECT_LT(svg.size(), 150'000U);
    EXPECT_THAT(svg, HasSubstr("class=\"wedge\""));
    EXPECT_THAT(svg, HasSubstr("the root: 20,000 nodes"));
  }
}

TEST(SearchTree, ASmallOneShowsEverySolution) {
  const Module module = free_choices(5);
  const std::string svg = draw_search_tree(module, record_search_tree(module.cover, 150'000));
  EXPECT_EQ(occurrences(svg, "class=\"found\""), 32U);
  EXPECT_EQ(occurrences(svg, "class=\"on-path\""), 6U);
}

TEST(SearchTree, IsSteeredToAKnownSolutionThatItWouldNotReach) {
  int steered = 0;
  for (int seed = 0; seed < 20; ++seed) {
    const Cover cover = lower(random_puzzle(seed, {.dominoes = 7, .solvable = true})).cover;
    const SearchTree tree = record_search_tree(cover, 12, search_mccw(cover, {}).solution);
    if (!tree.steered) continue;
    ++steered;
    EXPECT_TRUE(is_solution(cover, tree.options_of_first_solution())) << "seed " << seed;
  }
  EXPECT_GT(steered, 3);
}

TEST(Pictures, AreWellFormedForAnyModule) {
  for (int seed = 0; seed < 60; ++seed) {
    const Trace trace = trace_passes(random_module(seed), parse_pipeline("default,probe"), {.reasons = true});
    for (const std::string& picture :
         {draw_minimap(trace, trace.before.cover), draw_minimap(trace, trace.after.cover),
          draw_heat_map(trace, trace.steps.size()),
          draw_search_tree(trace.before, record_search_tree(trace.before.cover, 150'000))}) {
      ASSERT_TRUE(is_well_formed(picture)) << "seed " << seed;
      ASSERT_THAT(picture, ::testing::Not(::testing::ContainsRegex("\\b(nan|inf)\\b"))) << "seed " << seed;
    }
  }
}

TEST(Pictures, TheHeatMapCountsEachCellsOptionsAndShowsForcedDominoes) {
  const Puzzle puzzle{{{0, 3}, {1, 2}},
                      {{"A", Rule::sum, 0, {{0, 0}}}, {"", Rule::empty, 0, {{0, 1}, {0, 2}, {0, 3}}}}};
  const Trace trace = trace_passes(lower(puzzle), parse_pipeline("zero,matching"), {.reasons = true});
  EXPECT_THAT(draw_heat_map(trace, 0), HasSubstr("r1c1: 4 options"));
  EXPECT_THAT(draw_heat_map(trace, 1), HasSubstr("r1c2: 5 options"));
  EXPECT_EQ(occurrences(draw_heat_map(trace, 1), "domino placed"), 0U);
  EXPECT_THAT(draw_heat_map(trace, 2), HasSubstr("0-3 on r1c1-r1c2"));
  EXPECT_EQ(occurrences(draw_funnel(trace, "id"), "type=\"radio\""), 3U);
  EXPECT_EQ(occurrences(draw_funnel(trace, "id"), "data-option="), 7U);
}

}  // namespace
}  // namespace pips::testing
