#include "ir/redundant_items.h"

#include <gmock/gmock.h>

#include <random>

#include "ir/support/format.h"
#include "ir/verifier.h"
#include "tests/support/backend_checks.h"
#include "tests/support/random_instances.h"
#include "tests/support/run_pips.h"

namespace pips::testing {
namespace {

TEST(RedundantItems, GoJustWhenAllTheirWeightFits) {
  std::mt19937_64 random(1);
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    Cover cover = random_cover(seed, 8);
    const ItemId cost = cover.add_primary(0, 0);
    cover.add_option(std::array{Entry::weighted(cost, 3)});
    Weight total = 3;
    for (const OptionId option : cover.options()) {
      if (cover.entries(option).back().item == cost) continue;
      cover.extend_option(option, Entry::weighted(cost, static_cast<Weight>(1 + random() % 9)));
      total += cover.entries(option).back().amount;
    }
    const bool fits = seed % 2 == 0;
    cover.set_upper_bound(cost, fits ? total : total - 1);

    const Cover lighter = without_redundant_items(cover).value_or(cover);
    ASSERT_FALSE(verify(bare_module(lighter)));
    ASSERT_EQ(brute_force(lighter), brute_force(cover)) << seed;
    for (const OptionId option : lighter.options())
      ASSERT_EQ(std::ranges::count(lighter.entries(option), cost, &Entry::item), fits ? 0 : 1);
  }
}

// With the costs in its states, a search would never finish.
TEST(RedundantItems, CostsDoNotSlowACount) {
  std::string items;
  std::string options;
  for (int item = 0; item < 60; ++item) {
    items += format("i{} ", item);
    options += format("i{0} |{1}\ni{0} |{2}\n", item, item * item * item, 7919 * item % 100'003);
  }
  for (const std::string command : {"count", "odds"})
    EXPECT_THAT(run_shell("pips " + command + " - --from dlx --timeout 60", format("{}\n{}", items, options)).out,
                ::testing::StartsWith("stdin: 1,152,921,504,606,846,976 solutions"));
}

}  // namespace
}  // namespace pips::testing
