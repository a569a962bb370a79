#include "ir/unweight.h"

#include <gtest/gtest.h>

#include <array>

#include "backends/reference/reference.h"
#include "ir/support/error.h"
#include "ir/support/stop.h"
#include "tests/support/brute_force.h"
#include "tests/support/random_instances.h"

namespace pips::testing {
namespace {

TEST(Unweight, KeepsSolutionsOneToOneWithoutWeights) {
  for (std::uint64_t seed = 0; seed < 400; ++seed) {
    const Cover cover = random_cover(seed, 10);
    const UnweightedCover plain = unweight(cover);
    for (const ItemId item : plain.cover.item_ids())
      ASSERT_GE(plain.cover.item(item).high, std::max(plain.cover.item(item).low, 1)) << seed;
    for (const OptionId option : plain.cover.options())
      for (const Entry entry : plain.cover.entries(option)) ASSERT_LE(entry.weight(), 1) << seed;

    SolutionSet found;
    const Sink map_back = [&](std::span<const OptionId> options) {
      std::vector<OptionId> original;
      for (const OptionId option : options)
        if (option < plain.origin.size()) original.push_back(plain.origin[option]);
      return collect_into(found)(original);
    };
    search_reference(plain.cover, {.task = Task::enumerate, .sink = map_back});
    ASSERT_EQ(found, brute_force(cover)) << seed;
  }
}

TEST(Unweight, RefusesWeightsThatWouldTakeABillionItems) {
  Cover cover;
  const ItemId item = cover.add_primary(0, 1'000'000'000);
  for (const Weight weight : {1, 1'000'000'000}) cover.add_option(std::array{Entry::weighted(item, weight)});
  EXPECT_THROW(unweight(cover), InputError);
}

TEST(Unweight, GivesUpWhenAsked) {
  Cover cover;
  const ItemId item = cover.add_primary(0, 3);
  for (int option = 0; option < 5000; ++option) cover.add_option(std::array{Entry::weighted(item, 1 + option % 3)});
  EXPECT_EQ(unweight(cover).origin.size(), 5000);
  const StopScope overdue({Clock::now()});
  EXPECT_THROW(unweight(cover), Stopped);
}

}  // namespace
}  // namespace pips::testing
