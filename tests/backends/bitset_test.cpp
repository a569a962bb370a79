#include <gtest/gtest.h>

#include "backends/bitset/item_order.h"
#include "backends/mccw/mccw.h"
#include "frontend/lower.h"
#include "ir/support/error.h"
#include "passes/pipeline.h"
#include "tests/support/backend_checks.h"
#include "tests/support/each_kernel.h"
#include "tests/support/random_instances.h"

namespace pips::testing {
namespace {

Outcome search_on(InstructionSet instructions, const Cover& cover, const Request& request) {
  return try_search_with({.bitset = true, .instructions = instructions}, cover, request).value();
}

// Enough options for each shape of the kernel, and enough nodes for plans, restarts and a cache that grows.
Cover loose_cover(int seed, std::string_view passes) {
  Module module =
      lower(random_puzzle(seed, {.dominoes = 7 + seed % 5, .top = 4 + seed % 4, .solvable = seed % 7 != 0}));
  run_passes(module, parse_pipeline(passes));
  return module.cover;
}

// `items` items of one optional option each.
Cover independent_choices(int items) {
  Cover cover;
  for (int item = 0; item < items; ++item) cover.add_option(std::array{Entry::weighted(cover.add_primary(0, 1))});
  return cover;
}

std::string name_of_kernel(const ::testing::TestParamInfo<InstructionSet>& info) {
  return std::array{"avx512", "avx2", "portable"}[static_cast<int>(info.param)];
}

INSTANTIATE_TEST_SUITE_P(Engines, EachKernel,
                         ::testing::ValuesIn(usable_instruction_sets().begin(), usable_instruction_sets().end()),
                         name_of_kernel);

TEST_P(EachKernel, AgreesWithBruteForceOnRandomCovers) {
  const Backend backend{"kernel", "", [](const Module& module, const Request& request) {
                          return search_on(GetParam(), module.cover, request);
                        }};
  for (int seed = 0; seed < 1500 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    const Module module = bare_module(random_cover(seed, 4 + seed % 14));
    expect_right_answers(backend, module, brute_force(module.cover));
  }
}

TEST_P(EachKernel, AgreesWithDancingLinksOnLargerInstancesInAnyMemory) {
  int long_searches = 0;
  for (int seed = 0; seed < 160; ++seed) {
    const bool board = seed % 2 == 0;
    const Cover cover =
        board ? loose_cover(seed / 2, seed % 3 == 0 ? "default" : "none") : random_cover(seed, 30 + seed % 40);
    const Outcome expected =
        search_mccw(board ? loose_cover(seed / 2, "default") : cover, {.task = Task::count, .limit = 100'000});
    if (expected.status == Status::limit) continue;
    const std::size_t memory = seed % 4 < 2 ? kDefaultMemory : 20'000;
    const Outcome counted = search_on(GetParam(), cover, {.task = Task::count, .memory = memory});
    ASSERT_EQ(counted.count.to_string(), expected.count.to_string()) << "seed " << seed;
    long_searches += counted.nodes > 5000 ? 1 : 0;

    std::uint64_t seen = 0;
    const Sink check_some = [&](std::span<const OptionId> options) {
      return ++seen % 64 != 1 || is_solution(cover, options);
    };
    const Outcome listed =
        search_on(GetParam(), cover, {.task = Task::enumerate, .sink = check_some, .memory = memory});
    ASSERT_EQ(listed.status, expected.status) << "seed " << seed;
    ASSERT_EQ(seen, expected.count.to_uint64()) << "seed " << seed;

    const Outcome first = search_on(GetParam(), cover, {.memory = memory});
    ASSERT_EQ(first.status, expected.status) << "seed " << seed;
    ASSERT_TRUE(seen == 0 || is_solution(cover, first.solution)) << "seed " << seed;
  }
  EXPECT_GE(long_searches, 5);
}

// Shards from different machines add up only if every kernel cuts the same parts.
TEST_P(EachKernel, CutsTheSameShardsAsThePortableOne) {
  int uneven = 0;
  for (int seed = 0; seed < 40; ++seed) {
    const Cover cover = seed % 4 != 0 ? loose_cover(seed, "default") : random_cover(seed, 24);
    const auto count_share = [&](InstructionSet kernel) {
      const Split thirds{64, [next = std::uint64_t{0}]() mutable { return std::exchange(next, next + 3); }};
      return search_on(kernel, cover, {.task = Task::count, .budget_scale = kTinyBudgets, .split = &thirds}).count;
    };
    const Count share = count_share(GetParam());
    ASSERT_EQ(share.to_string(), count_share(InstructionSet::portable).to_string()) << "seed " << seed;
    uneven += share > 0 && share != search_bitset(cover, {.task = Task::count}).count ? 1 : 0;
  }
  EXPECT_GE(uneven, 10);
}

TEST_P(EachKernel, PlansAsThePortableOneDoesWhereEffortIsCapped) {
  for (int dominoes = 40; dominoes <= 70; dominoes += 10) {
    Module module = lower(random_puzzle(dominoes, {.dominoes = dominoes, .top = 6, .solvable = true}));
    run_passes(module, parse_pipeline("default"));
    const auto plan = [&](InstructionSet kernel) {
      const Survey survey(module.cover, Twins::merged);
      bitset::Matrix matrix(survey, kernel);
      matrix.build();
      const bitset::Costs costs = bitset::static_order_costs(matrix, 128);
      const float* const required = costs.data() + matrix.tables().counted_lanes;
      return std::vector(required, required + matrix.required_count());
    };
    EXPECT_EQ(plan(GetParam()), plan(InstructionSet::portable)) << dominoes << " dominoes";
  }
}

TEST_P(EachKernel, SolvesAWideBoardInTheSameNodesAsThePortableOne) {
  Module module = lower(random_puzzle(3, {.dominoes = 45, .top = 9, .solvable = true}));
  run_passes(module, parse_pipeline("default"));
  ASSERT_GT(module.cover.options().size(), 64U * 32);
  const Outcome outcome = search_on(GetParam(), module.cover, {});
  EXPECT_TRUE(is_solution(module.cover, outcome.solution));
  EXPECT_EQ(outcome.nodes, search_on(InstructionSet::portable, module.cover, {}).nodes);
}

TEST_P(EachKernel, CountsPast128Bits) {
  EXPECT_EQ(search_on(GetParam(), independent_choices(200), {.task = Task::count}).count.to_string(),
            "1606938044258990275541962092341162602522202993782792835301376");
}

// Bits are added up in bytes, which a run of 1,024 options on one item would fill.
TEST_P(EachKernel, CountsLongRunsOfOptionsOnOneItem) {
  for (const int options : {992, 1024, 2048, 9000}) {
    Cover cover;
    const ItemId item = cover.add_primary();
    const ItemId total = cover.add_primary(1, 2);
    for (int option = 0; option < options; ++option)
      cover.add_option({{Entry::weighted(item), Entry::weighted(total, 1 + option % 2)}});
    EXPECT_EQ(search_on(GetParam(), cover, {.task = Task::count}).count.to_uint64(), options);
  }
}

TEST(Bitset, CountsTwinsAsOftenAsTheyAppear) {
  Cover cover;
  for (int item = 0; item < 30; ++item) {
    const Entry entry = Entry::weighted(cover.add_primary());
    for (int copy = 0; copy < (item == 0 ? 1000 : 10); ++copy) cover.add_option({&entry, 1});
  }
  EXPECT_EQ(search_bitset(cover, {.task = Task::count}).count.to_string(), "1" + std::string(32, '0'));
}

TEST(Bitset, TakesForcedOptionsFirstWhereTheMatrixWouldNotFit) {
  Cover cover = independent_choices(3);
  for (int item = 0; item < 70'000; ++item) cover.add_option(std::array{Entry::weighted(cover.add_primary())});
  EXPECT_TRUE(is_solution(cover, search_bitset(cover, {}).solution));
  const Sink check = [&](std::span<const OptionId> options) { return is_solution(cover, options); };
  const Outcome listed = search_bitset(cover, {.task = Task::enumerate, .sink = check});
  EXPECT_EQ(listed.status, Status::solved);
  EXPECT_EQ(listed.count.to_uint64(), 8U);
}

TEST(Bitset, RefusesAMatrixThatWouldNotFit) {
  EXPECT_THROW(search_bitset(independent_choices(100'000), {}), InputError);
}

}  // namespace
}  // namespace pips::testing
