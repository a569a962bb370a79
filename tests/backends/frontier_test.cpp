#include <gtest/gtest.h>

#include "backends/diagram/diagram.h"
#include "backends/frontier/fields.h"
#include "frontend/lower.h"
#include "passes/pipeline.h"
#include "tests/support/backend_checks.h"
#include "tests/support/covers.h"
#include "tests/support/each_kernel.h"

namespace pips::testing {
namespace {

Outcome counted_by(const Engines& engines, const Cover& cover, Request request = {}) {
  request.task = Task::count;
  return try_search_with(engines, cover, request).value();
}

TEST_P(EachKernel, BothFrontierSpecsCountPast64Bits) {
  for (const bool fixed : {true, false}) {
    const Engines engines{.fixed_order = fixed, .propagating = !fixed, .instructions = GetParam()};
    EXPECT_EQ(counted_by(engines, tilings(400, 2)).count.to_string(), strip_tilings(400).to_string());
    // Here it is the twins that overflow a product.
    EXPECT_EQ(counted_by(engines, tilings(8, 8, 16)).count.to_string(), (power(16, 32) * 12'988'816).to_string());
    EXPECT_EQ(counted_by(engines, tilings(14, 14), {.threads = 3, .budget_scale = 0.1}).count.to_string(),
              "112202208776036178000000");
  }
}

TEST(Frontier, ThreadsAndCutLayersChangeNoCount) {
  for (const bool fixed : {true, false}) {
    const Engines engines{.fixed_order = fixed, .propagating = !fixed};
    const std::uint64_t nodes = counted_by(engines, pigeons(11, 11, true)).nodes;
    for (const unsigned threads : {1, 3}) {
      const Outcome cramped =
          counted_by(engines, pigeons(11, 11, true),
                     {.threads = threads, .memory = fixed ? 20'000U : 60'000U, .budget_scale = 0.05});
      EXPECT_EQ(cramped.count.to_uint64(), 14'684'570U);
      EXPECT_GT(cramped.nodes, nodes);
    }
  }
}

TEST(Frontier, WorkGrowsLinearlyAlongAStripInAnyOrder) {
  const Outcome shorter = search(shuffled(tilings(500, 6), 1), {.task = Task::count});
  const Outcome longer = search(shuffled(tilings(6, 2000), 2), {.task = Task::count});
  EXPECT_EQ(longer.strategy, "frontier");
  EXPECT_LT(longer.nodes, 6 * shorter.nodes);
  EXPECT_EQ(search(tilings(2, 5000), {.task = Task::count}).count.to_string(), strip_tilings(5000).to_string());
}

TEST(Frontier, AStateHoldsOnlyTheFrontier) {
  const Cover cover = shuffled(tilings(12, 300), 3);
  Problem problem(cover, {.task = Task::count});
  frontier::Planner planner(problem);
  planner.improve();
  const frontier::Fields fields(problem.survey, problem.incidence(), planner.best());
  EXPECT_LE(std::ranges::max(fields.key_bits), 15U);
}

TEST(Frontier, CountsALongBoardOfBlanks) {
  Puzzle puzzle;
  puzzle.dominoes.assign(511, {0, 0});
  puzzle.regions.emplace_back();
  for (int cell = 0; cell < 2 * 511; ++cell) puzzle.regions[0].cells.push_back({cell % 2, cell / 2});
  Module module = lower(puzzle);
  run_passes(module, parse_pipeline("default"));
  EXPECT_EQ(search(module.cover, {.task = Task::count}).count.to_string(), strip_tilings(511).to_string());
}

TEST(Frontier, BuildsTheDiagramOfALooseCover) {
  const Cover cover = pigeons(16, 16, true);
  const Diagram diagram = compile_diagram(cover).value();
  EXPECT_EQ(diagram.count().to_uint64(), 7'697'064'251'745U);
  for (const Count& share : diagram.option_counts()) ASSERT_EQ((share * 15).to_uint64(), 7'697'064'251'745U);
  std::mt19937_64 random(1);
  EXPECT_TRUE(is_solution(cover, diagram.sample(random)));

  // The first option is in as many tilings as there are of the rest.
  const Cover strip = tilings(300, 2);
  const Diagram long_diagram = compile_diagram(strip).value();
  EXPECT_EQ(long_diagram.option_counts()[0].to_string(), strip_tilings(299).to_string());
  EXPECT_TRUE(is_solution(strip, long_diagram.sample(random)));
}

}  // namespace
}  // namespace pips::testing
