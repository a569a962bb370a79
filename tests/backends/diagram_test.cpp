#include "backends/diagram/diagram.h"

#include <gtest/gtest.h>

#include <map>

#include "frontend/lower.h"
#include "tests/support/backend_checks.h"
#include "tests/support/random_instances.h"

namespace pips::testing {
namespace {

TEST(Diagram, HoldsExactlyTheSolutionsAndEachOptionsShare) {
  for (int seed = 0; seed < 600; ++seed) {
    const Cover cover = random_cover(seed, 4 + seed % 14);
    const SolutionSet expected = brute_force(cover);
    const Diagram diagram = compile_diagram(cover).value();
    ASSERT_EQ(diagram.count().to_uint64(), expected.size()) << "seed " << seed;

    SolutionSet found;
    ASSERT_TRUE(diagram.enumerate(collect_into(found)));
    ASSERT_EQ(found, expected) << "seed " << seed;

    std::vector<Count> shares(cover.option_id_count());
    for (const OptionList& solution : expected)
      for (const std::uint32_t option : solution) shares[option] += 1;
    ASSERT_TRUE(diagram.option_counts() == shares) << "seed " << seed;
  }
}

TEST(Diagram, SamplesUniformly) {
  // One branch holds a single solution and the other eight, so a fair coin at each node would fail.
  Cover cover;
  const Entry choice = Entry::weighted(cover.add_primary());
  const ItemId budget = cover.add_primary(0, 3);
  cover.add_option(std::array{choice, Entry::weighted(budget, 3)});
  cover.add_option(std::array{choice});
  for (int extra = 0; extra < 3; ++extra) cover.add_option(std::array{Entry::weighted(budget)});

  const Diagram diagram = compile_diagram(cover).value();
  std::mt19937_64 random(1);
  std::map<OptionList, int> drawn;
  for (int draw = 0; draw < 9000; ++draw) ++drawn[sorted_options(diagram.sample(random))];
  ASSERT_EQ(drawn.size(), 9U);
  for (const auto& [solution, times] : drawn) EXPECT_NEAR(times, 1000, 120);
}

TEST(Diagram, IsGivenUpWhenItOutgrowsItsMemoryOrIsStopped) {
  const Cover cover = lower(endless_puzzle()).cover;
  EXPECT_FALSE(compile_diagram(cover, {}, 10'000));
  const std::atomic<bool> interrupted = true;
  EXPECT_FALSE(compile_diagram(cover, {.deadline = {}, .interrupt = &interrupted}));
}

}  // namespace
}  // namespace pips::testing
