#include "ir/cover.h"

#include <gtest/gtest.h>

namespace pips::testing {
namespace {

TEST(Cover, OptionsAddedTogetherKeepTheirEntriesAsTheyGrow) {
  Cover cover;
  for (int item = 0; item < 40; ++item) cover.add_primary();
  cover.skip_options(3);
  std::vector<std::vector<Entry>> expected(3);
  cover.add_options(150, 3, [&](std::size_t index, Entry* out) {
    expected.emplace_back();
    for (std::size_t item = 0; item <= index % 3; ++item)
      expected.back().push_back(*out++ = Entry::weighted(ItemId(item), static_cast<Weight>(index + 1)));
    return out;
  });
  EXPECT_EQ(cover.options().size(), 150);

  for (int item = 3; item < 40; ++item) {
    for (const OptionId option : cover.options()) {
      if (item % (1 + option % 4) != 0) continue;
      expected[option].push_back(Entry::weighted(ItemId(item), item));
      cover.extend_option(option, expected[option].back());
    }
  }
  for (const OptionId option : IdRange<OptionId>{expected.size()})
    EXPECT_TRUE(std::ranges::equal(cover.entries(option), expected[option])) << option;
}

}  // namespace
}  // namespace pips::testing
