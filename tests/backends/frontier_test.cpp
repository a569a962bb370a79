#include <gtest/gtest.h>

#include "backends/diagram/diagram.h"
#include "backends/frontier/fields.h"
#include "backends/frontier/order_search.h"
#include "frontend/lower.h"
#include "passes/pipeline.h"
#include "tests/support/backend_checks.h"
#include "tests/support/covers.h"
#include "tests/support/each_kernel.h"
#include "tests/support/random_instances.h"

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

// The widest layers here take several huge pages, and have fingerprints in their index.
TEST(Frontier, LayersThatAreGivenBackAsTheyAreExpandedLoseNoState) {
  for (const bool fixed : {true, false})
    for (const unsigned threads : {1, 2})
      EXPECT_EQ(counted_by({.fixed_order = fixed, .propagating = !fixed}, pigeons(21, 21, true),
                           {.threads = threads, .budget_scale = 0.1})
                    .count.to_string(),
                "18795307255050944540");
}

TEST(Frontier, ThreadsChangeNoChoiceOfOrderAndTheOrderSavesWork) {
  int better = 0;
  for (int seed = 0; seed < 6; ++seed) {
    Module module = lower(random_puzzle(seed, {.dominoes = 15, .top = 6, .extra_rules = false, .solvable = true}));
    run_passes(module, parse_pipeline("default"));
    const auto proposal_on = [&](unsigned threads) {
      Problem problem(module.cover, {.task = Task::count, .threads = threads});
      const frontier::Packing packing(problem.survey);
      frontier::OrderSearch orders(problem, packing);
      frontier::OrderSearch::Proposal own = orders.improve({});
      while (own.work == HUGE_VAL) own = orders.improve({});
      return own;
    };
    const frontier::OrderSearch::Proposal proposal = proposal_on(1);
    EXPECT_EQ(proposal.order, proposal_on(3).order) << "seed " << seed;

    const Survey survey(module.cover, Twins::merged);
    const frontier::Packing packing(survey);
    const auto swept = [&](const std::vector<Word>& order) {
      frontier::Propagating spec(packing, usable_instruction_sets().front(), order);
      frontier::Sweep sweep(spec, spec.root(), {}, 1);
      while (!sweep.done()) sweep.step(kDefaultMemory);
      return std::pair(sweep.solutions().to_string(), sweep.work());
    };
    const auto [count, work] = swept(proposal.order);
    const auto [ranked_count, ranked_work] = swept({});
    EXPECT_EQ(count, ranked_count) << "seed " << seed;
    EXPECT_GT(proposal.work, work / 4) << "seed " << seed;
    EXPECT_LT(proposal.work, work * 8) << "seed " << seed;
    better += work < ranked_work ? 1 : 0;
  }
  EXPECT_GE(better, 4);
}

TEST(Frontier, PackedMovesComeBackWholeAndEachFallsToOneThread) {
  std::mt19937_64 random(1);
  std::vector<std::pair<Word, Word>> added;
  frontier::MoveList list;
  for (Word first = 1; first < 300'000;) {
    // Full blocks with small ones between them spread a run's states the widest.
    const Word states = random() % 2 == 0 ? frontier::kBlockStates : 1 + random() % 200;
    std::vector<frontier::Move> block;
    for (Word state = 0; state < states; ++state)
      block.push_back({first + state, Word(random() % frontier::kMostSlices)});
    std::ranges::shuffle(block, random);
    list.add(
        block.size(), [&](std::size_t index) { return block[index]; },
        [&](frontier::Move) { return Word(random() % 256); });
    for (const frontier::Move move : block) added.emplace_back(move.state, move.option);
    first += states;
  }
  std::vector<std::pair<Word, Word>> copied;
  std::vector<frontier::Move> own(added.size() + 1);
  for (const unsigned thread : {0, 1, 2})
    for (const frontier::Move move : std::span(own.data(), list.copy(0, list.size(), thread, 3, own.data())))
      copied.emplace_back(move.state, move.option);
  std::ranges::sort(added);
  std::ranges::sort(copied);
  EXPECT_TRUE(copied == added);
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
