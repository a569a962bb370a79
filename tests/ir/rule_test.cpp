#include "ir/rule.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>
#include <random>

namespace pips::testing {
namespace {

// Passes prune by the facts, so a false one would lose solutions.
TEST(Rules, EachFactFollowsFromTheTest) {
  std::mt19937_64 random(1);
  for (const RuleInfo& rule : all_rules()) {
    ASSERT_EQ(&rule_info(rule.rule), &rule) << rule.name << " is not in the enum's order";
    int held = 0;
    for (int trial = 0; trial < 5000; ++trial) {
      std::vector<int> values(1 + random() % 4);
      for (int& value : values) value = static_cast<int>(random() % 7);
      const auto target = static_cast<std::int64_t>(random() % 13);
      if (!rule.holds(values, target)) continue;
      ++held;
      const int total = std::accumulate(values.begin(), values.end(), 0);
      const auto [least, most] = std::ranges::minmax(values);
      ASSERT_TRUE(rule.total != TotalRule::exactly || total == target) << rule.name;
      ASSERT_TRUE(rule.total != TotalRule::above || total > target) << rule.name;
      ASSERT_TRUE(!rule.consecutive || most - least < std::ssize(values)) << rule.name;
      for (std::size_t size = 0; size <= values.size(); ++size)
        ASSERT_TRUE(rule.may_still_hold(std::span(values).first(size), target)) << rule.name;
    }
    EXPECT_GT(held, 50) << rule.name;
  }
}

TEST(Rules, SomeCellsCanAlreadyBreakOne) {
  for (const Rule rule : {Rule::sum, Rule::less, Rule::unequal, Rule::sequential, Rule::odd, Rule::product})
    EXPECT_FALSE(rule_info(rule).may_still_hold(std::vector{4, 4}, 7)) << rule_info(rule).name;
  for (const Rule rule : {Rule::equals, Rule::even}) EXPECT_FALSE(rule_info(rule).may_still_hold(std::vector{4, 5}, 0));
}

}  // namespace
}  // namespace pips::testing
