#include <gtest/gtest.h>

#include <map>

#include "backends/estimate/interval.h"
#include "tests/support/brute_force.h"
#include "tests/support/covers.h"
#include "tests/support/random_instances.h"

namespace pips::estimation {
namespace {

// With two states in each layer, nearly every layer is sampled.
void expect_unbiased(const Cover& cover, std::uint64_t seed) {
  constexpr int kRuns = 300;
  const auto count = static_cast<double>(testing::brute_force(cover).size());
  Problem problem(cover, {.task = Task::count});
  const Scaling scaling(problem, 1e6);
  std::vector<Sampler> samplers = sweep_samplers(problem, scaling, 0);
  samplers.push_back(path_sampler(problem, scaling));
  std::mt19937_64 random(seed);
  for (std::size_t index = 0; index < samplers.size(); ++index) {
    SCOPED_TRACE(::testing::Message() << "seed " << seed << ", sampler " << index << " of " << samplers.size());
    const bool sweeps = index + 1 < samplers.size();
    if (sweeps) {
      EXPECT_NEAR(std::exp(samplers[index].run(1 << 20, {}, random)->log), count, 1e-9 * count);
    }
    Profile profile;
    double sum = 0;
    double squares = 0;
    for (int run = 0; run < kRuns; ++run) {
      const Run own = *samplers[index].run(sweeps ? 2 : 16, profile, random);
      profile.add(own.profile);
      const double value = std::exp(own.log);
      sum += value;
      squares += value * value;
    }
    const double mean = sum / kRuns;
    const double error = std::sqrt(std::max(squares / kRuns - mean * mean, 0.0) / kRuns);
    EXPECT_NEAR(mean, count, 5 * error + 0.03 * count);
  }
}

TEST(Estimate, EverySamplerAgreesWithBruteForce) {
  for (std::uint64_t seed = 0; seed < 60; ++seed) expect_unbiased(testing::random_cover(seed), seed);
  for (std::uint64_t seed = 0; seed < 20; ++seed) expect_unbiased(testing::packable_cover(seed, 16), seed);
  expect_unbiased(testing::tilings(3, 4, 2), 0);
}

TEST(Estimate, IntervalsHoldTheCountAsOftenAsPromised) {
  constexpr int kTrials = 200;
  const Cover cover = testing::tilings(8, 8);
  const Count count = 12'988'816;
  Problem problem(cover, {.task = Task::count});
  const Scaling scaling(problem, 1e6);
  const Sampler sampler = path_sampler(problem, scaling);
  std::mt19937_64 random(1);
  int held = 0;
  for (int trial = 0; trial < kTrials; ++trial) {
    std::vector<estimation::Run> runs;
    for (std::size_t run = 0; run < 24; ++run) runs.push_back(*sampler.run(2 + run / 6, {}, random));
    const Estimate estimate = *combine(runs, 0);
    held += estimate.low <= count && count <= estimate.high ? 1 : 0;
  }
  EXPECT_GE(held, 180);
  EXPECT_LE(held, 198);
}

Count factorial(std::uint64_t number) { return number == 0 ? 1 : factorial(number - 1) * number; }

TEST(Estimate, IsCloseWhereCountingWouldNeverEnd) {
  const Count count = factorial(60);
  const EstimateOutcome outcome = estimate_cover(testing::pigeons(60, 60, true), {.task = Task::count}, 1, 5e7);
  ASSERT_TRUE(outcome.estimate);
  EXPECT_EQ(outcome.exact.status, Status::stopped);
  EXPECT_NEAR(outcome.estimate->value.share_of(count), std::exp(-1), 0.02);
  EXPECT_LT(outcome.estimate->low, outcome.estimate->value);
  EXPECT_GT(outcome.estimate->high, outcome.estimate->value);
}

// An Aztec diamond of order n has 2^(n(n+1)/2) tilings. Nearly all are frozen in the corners, and few partial ones are.
TEST(Estimate, IsCloseOnAnAztecDiamond) {
  constexpr int kOrder = 22;
  Cover cover;
  std::map<std::pair<int, int>, ItemId> cells;
  for (int row = 1 - 2 * kOrder; row < 2 * kOrder; row += 2)
    for (int column = std::abs(row) - 2 * kOrder; std::abs(row) + column <= 2 * kOrder; column += 2)
      cells.emplace(std::pair(row, column), cover.add_primary());
  for (const auto& [at, cell] : cells)
    for (const auto& next : {std::pair(at.first + 2, at.second), std::pair(at.first, at.second + 2)})
      if (cells.contains(next)) cover.add_option({{Entry::weighted(cell), Entry::weighted(cells.at(next))}});
  Count count = 1;
  for (int bit = 0; bit < kOrder * (kOrder + 1) / 2; ++bit) count += count;
  const EstimateOutcome outcome = estimate_cover(cover, {.task = Task::count}, 1, 2e8);
  ASSERT_TRUE(outcome.estimate);
  EXPECT_NEAR(outcome.estimate->value.share_of(count * 2), 0.5, 0.2);
  EXPECT_LT(outcome.estimate->high, outcome.estimate->low * 4);
}

TEST(Estimate, WidensTheLayersThatAreCheapOrComeBeforeALoss) {
  Profile profile;
  EXPECT_EQ(profile.widening(), std::vector<double>{1});
  profile.record(0, 10, 100, 3);
  profile.record(1, 10, 100, 0);
  profile.record(2, 10, 400, 0);
  const std::vector<double> factors = profile.widening();
  EXPECT_GT(factors[0], 2 * factors[1]);
  EXPECT_DOUBLE_EQ(factors[1], 2 * factors[2]);
  EXPECT_DOUBLE_EQ(factors[0] + factors[1] + 4 * factors[2], 6);
}

TEST(Estimate, ReachesFarAboveASingleRunThatFoundASolution) {
  std::vector<estimation::Run> runs(10, {.width = 1});
  runs[2].log = std::log(1e6);
  EXPECT_GT(combine(runs, 0)->high, Count(1'000'000'000));
}

TEST(Estimate, TakesACoverTooWideForASweepAndACountPastADouble) {
  // Options share colored items at random, and never clash.
  constexpr int kItems = 9000;
  Cover cover;
  std::mt19937_64 random(1);
  for (int item = 0; item < kItems; ++item) cover.add_primary();
  for (int item = 0; item < kItems; ++item) cover.add_secondary();
  for (int item = 0; item < kItems; ++item) {
    for (int copy = 0; copy < 2; ++copy) {
      const std::size_t shared = random() % (kItems - 1);
      cover.add_option({{Entry::weighted(ItemId(item)), Entry::colored(ItemId(kItems + shared), 1),
                         Entry::colored(ItemId(kItems + shared + 1), 1)}});
    }
  }
  Problem problem(cover, {.task = Task::count, .memory = 1 << 16});
  const Scaling scaling(problem, 1e6);
  EXPECT_TRUE(sweep_samplers(problem, scaling, 0).empty());
  const Sampler sampler = path_sampler(problem, scaling);
  const std::vector<estimation::Run> runs{*sampler.run(1, {}, random), *sampler.run(2, {}, random)};
  const Estimate estimate = *combine(runs, 0);
  Count count = 1;
  for (int item = 0; item < kItems; ++item) count += count;
  EXPECT_LE(estimate.low, count);
  EXPECT_GE(estimate.high, count);
  EXPECT_NEAR(estimate.value.share_of(count), 1, 1e-6);
}

TEST(Estimate, GivesTheExactCountIfThatComesFirst) {
  const EstimateOutcome outcome = estimate_cover(testing::tilings(8, 8), {.task = Task::count}, 1, 1e9);
  EXPECT_EQ(outcome.exact.status, Status::solved);
  EXPECT_EQ(outcome.exact.count, 12'988'816);
  EXPECT_FALSE(outcome.estimate);
}

TEST(Estimate, NeedsARunThatReachedASolutionAndStaysAboveWhatIsKnown) {
  EXPECT_FALSE(combine(std::vector<estimation::Run>(5, {.width = 1}), 0));
  EXPECT_EQ(combine(std::vector<estimation::Run>(5, {.log = std::log(10), .width = 1}), 0)->value, 10);
  EXPECT_EQ(combine(std::vector<estimation::Run>(5, {.log = std::log(10), .width = 1}), 12)->low, 12);
}

}  // namespace
}  // namespace pips::estimation
