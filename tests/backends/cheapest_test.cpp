#include "backends/cheapest/cheapest.h"

#include <gtest/gtest.h>

#include "backends/auto/auto.h"
#include "backends/cheapest/beam_search.h"
#include "backends/cheapest/branch_and_bound.h"
#include "backends/cheapest/deepening.h"
#include "tests/support/brute_force.h"
#include "tests/support/covers.h"
#include "tests/support/random_instances.h"

namespace pips::cheapest {
namespace {

// Small ones with many ties, multiples of a unit, and large ones that differ by less than a double can tell.
std::vector<std::int64_t> random_costs(const Cover& cover, std::uint64_t seed) {
  std::mt19937_64 random(seed);
  std::vector<std::int64_t> costs(cover.option_id_count());
  for (std::int64_t& cost : costs) {
    const auto small = static_cast<std::int64_t>(random() % (seed % 4 == 0 ? 3 : 100));
    cost = seed % 4 == 2 ? 7 * small : seed % 4 == 3 ? INT64_MAX / 2 / std::ssize(costs) + small : small;
    if (seed % 3 == 0) cost = -cost;
  }
  return costs;
}

// Holds each way to find the cheapest against a list of all solutions.
void expect_cheapest(const Cover& cover, const testing::SolutionSet& solutions, std::uint64_t seed) {
  SCOPED_TRACE(seed);
  const std::vector<std::int64_t> costs = random_costs(cover, seed);
  const auto cost_of = [&](const testing::OptionList& options) {
    std::int64_t total = 0;
    for (const std::uint32_t option : options) total += costs[option];
    return total;
  };
  std::vector<std::int64_t> wanted;
  for (const testing::OptionList& solution : solutions) wanted.push_back(cost_of(solution));
  std::ranges::sort(wanted);
  const std::int64_t ceiling = seed % 7 == 0 && !wanted.empty() ? wanted[wanted.size() / 8] - seed % 2 : INT64_MAX;
  std::erase_if(wanted, [&](std::int64_t cost) { return cost > ceiling; });
  const std::uint64_t limit = seed % 5 < 3 ? 1 : 2 + seed % 19;
  wanted.resize(std::min<std::size_t>(wanted.size(), limit));

  const auto expect_wanted = [&](const std::vector<CostedSolution>& best, const char* way) {
    std::vector<std::int64_t> found;
    for (const auto& [cost, options] : best) {
      EXPECT_TRUE(solutions.contains(testing::sorted_options(options))) << way;
      EXPECT_EQ(cost, cost_of(testing::sorted_options(options))) << way;
      found.push_back(cost);
    }
    EXPECT_EQ(found, wanted) << way;
    EXPECT_EQ(std::ranges::adjacent_find(best), best.end()) << way;
  };
  for (const double scale : {1.0, 0.0}) {
    const CheapestOutcome outcome = find_cheapest(cover, costs, ceiling, {.limit = limit, .budget_scale = scale});
    EXPECT_EQ(outcome.status, wanted.empty() ? Status::unsolvable : Status::solved);
    expect_wanted(outcome.best, "the schedule");
  }
  for (const std::size_t memory : {kDefaultMemory, std::size_t{0}}) {
    Problem problem(cover, {.task = Task::enumerate});
    Incumbents incumbents(costs, ceiling, limit);
    BranchAndBound tree(problem, incumbents);
    while (tree.standing().outcome.status == Status::stopped) {
      tree.advance(0, memory);
      if (!wanted.empty() && incumbents.size() == 0) {
        ASSERT_LE(tree.bound(), static_cast<double>(wanted[0]));
      }
    }
    expect_wanted(incumbents.take(), memory == 0 ? "greedy prices" : "simplex");
  }
  for (const std::optional<Layers> layers : {{Layers::fixed_order}, {Layers::propagating}, std::optional<Layers>()}) {
    Problem problem(cover, {.task = Task::enumerate, .budget_scale = 0});
    Incumbents incumbents(costs, ceiling, limit);
    BranchAndBound tree(problem, incumbents);
    for (std::uint64_t turn = 0; turn <= seed % 11 * (seed % 13); ++turn) tree.advance(0, kDefaultMemory);
    const std::unique_ptr<Strategy> rival = layers ? beam_strategy(problem, *layers, tree.root(), incumbents)
                                                   : deepening_strategy(problem, tree.root(), incumbents);
    while (rival->standing().outcome.status == Status::stopped && !rival->standing().retired)
      rival->advance(0, kDefaultMemory);
    EXPECT_TRUE(layers || !rival->standing().retired);
    if (!rival->standing().retired) expect_wanted(incumbents.take(), layers ? "a beam" : "iterative deepening");
  }
  Incumbents incumbents(costs, ceiling, limit);
  EXPECT_TRUE(incumbents.offer_all(*compile_diagram(cover), {}));
  expect_wanted(incumbents.take(), "the diagram");
}

TEST(Cheapest, AgreesWithBruteForce) {
  for (std::uint64_t seed = 0; seed < 1500; ++seed) {
    const Cover cover = seed < 1200 ? testing::random_cover(seed, 14) : testing::packable_cover(seed, 18);
    expect_cheapest(cover, testing::brute_force(cover), seed);
  }
}

TEST(Cheapest, AgreesWithEnumerationPastBruteForce) {
  for (const Cover& cover : {testing::tilings(6, 6), testing::pigeons(6, 8, true), testing::magic_squares(3),
                             testing::tilings(3, 4, 3), testing::pigeons(6, 5)}) {
    testing::SolutionSet solutions;
    search(cover, {.task = Task::enumerate, .sink = testing::collect_into(solutions)});
    for (std::uint64_t seed = 0; seed < 15; ++seed) expect_cheapest(cover, solutions, seed);
  }
}

// With cost i * j, the cheapest assignment pairs the first with the last (the rearrangement inequality).
TEST(Cheapest, ProvesAnAssignmentAtTheRoot) {
  constexpr int kSize = 60;
  std::vector<std::int64_t> costs;
  std::int64_t least = 0;
  for (int row = 0; row < kSize; ++row) {
    least += row * (kSize - 1 - row);
    for (int column = 0; column < kSize; ++column) costs.push_back(row * column);
  }
  const Cover cover = testing::pigeons(kSize, kSize);
  const CheapestOutcome outcome = find_cheapest(cover, costs, INT64_MAX, {});
  EXPECT_EQ(outcome.best.at(0).cost, least);
  EXPECT_EQ(outcome.strategy, "branch-and-bound");
}

}  // namespace
}  // namespace pips::cheapest
