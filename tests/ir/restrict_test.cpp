#include "ir/restrict.h"

#include <gtest/gtest.h>

#include "tests/support/brute_force.h"
#include "tests/support/random_instances.h"

namespace pips::testing {
namespace {

TEST(Restrict, KeepsTheSolutionsWithTheChosen) {
  std::size_t kept = 0;
  for (int seed = 0; seed < 1000; ++seed) {
    const Cover cover = random_cover(seed);
    const OptionId chosen(seed % cover.option_id_count());
    SolutionSet expected = brute_force(cover);
    std::erase_if(expected,
                  [&](const OptionList& options) { return !std::ranges::binary_search(options, chosen.value); });

    const RestrictedCover rest = restrict(cover, {&chosen, 1});
    SolutionSet found;
    for (const OptionList& options : brute_force(rest.cover)) {
      std::vector<OptionId> whole{chosen};
      for (const std::uint32_t option : options) whole.push_back(rest.origin[option]);
      found.insert(sorted_options(whole));
    }
    ASSERT_EQ(found, expected) << "seed " << seed;
    kept += found.size();
  }
  EXPECT_GT(kept, 500U);
}

}  // namespace
}  // namespace pips::testing
