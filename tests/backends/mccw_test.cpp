#include "backends/mccw/mccw.h"

#include <gtest/gtest.h>

#include <array>

#include "tests/support/brute_force.h"
#include "tests/support/random_instances.h"

namespace pips::testing {
namespace {

// Rebuilds the solutions from the tree alone.
struct PathRecorder : TreeObserver {
  void enter(ItemId /*item*/, std::optional<OptionId> option) override {
    path.push_back(option);
    ++branches;
  }
  void leave() override { path.pop_back(); }
  void solution() override {
    std::vector<OptionId> options;
    for (const auto option : path)
      if (option) options.push_back(*option);
    solutions.insert(sorted_options(options));
  }

  std::vector<std::optional<OptionId>> path;
  std::uint64_t branches = 0;
  SolutionSet solutions;
};

Cover independent_items(int items, int options_each) {
  Cover cover;
  for (int item = 0; item < items; ++item) {
    const std::array entries{Entry::weighted(cover.add_primary())};
    for (int option = 0; option < options_each; ++option) cover.add_option(entries);
  }
  return cover;
}

TEST(Mccw, TheTreeHoldsEverySolutionAndNode) {
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    const Cover cover = random_cover(seed);
    for (const Task task : {Task::count, Task::first}) {
      PathRecorder tree;
      const Outcome outcome = search_mccw(cover, {.task = task, .tree = &tree});
      EXPECT_TRUE(tree.path.empty()) << seed;
      EXPECT_EQ(tree.branches + 1, outcome.nodes) << seed;
      EXPECT_EQ(outcome.count.to_uint64(), tree.solutions.size()) << seed;
      EXPECT_TRUE(task == Task::first || tree.solutions == brute_force(cover)) << seed;
    }
  }
}

TEST(Mccw, SearchesAlikeAmongThousandsOfIdleItems) {
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    Cover cover = random_cover(seed, 18);
    const Outcome narrow = search_mccw(cover, {.task = Task::count});
    while (cover.item_count() < 2000 + seed) cover.add_secondary();
    const Outcome wide = search_mccw(cover, {.task = Task::count});
    EXPECT_EQ(wide.count, narrow.count) << seed;
    EXPECT_EQ(wide.nodes, narrow.nodes) << seed;
  }
}

TEST(Mccw, GoesDeeperThanACallStackCould) {
  EXPECT_EQ(search_mccw(independent_items(300'000, 3), {.task = Task::first}).solution.size(), 300'000U);
}

TEST(Mccw, CountsAMillionOptionsOfOneItem) {
  EXPECT_EQ(search_mccw(independent_items(1, 1'000'000), {.task = Task::count}).count.to_uint64(), 1'000'000U);
}

TEST(Mccw, StopsWhileItIsStillLinking) {
  const Outcome outcome = search_mccw(independent_items(10'000, 1), {.task = Task::count, .stop = {Clock::now()}});
  EXPECT_EQ(outcome.status, Status::stopped);
  EXPECT_EQ(outcome.nodes, 0U);
}

TEST(Mccw, ReportsTheShareThatIsDone) {
  std::vector<Progress> reports;
  search_mccw(independent_items(10, 3),
              {.task = Task::count, .on_progress = [&](const Progress& progress) { reports.push_back(progress); }});
  ASSERT_GT(reports.size(), 2U);
  for (const Progress& report : reports) EXPECT_NEAR(report.share_done, report.solutions.share_of(59'049), 1e-9);
}

}  // namespace
}  // namespace pips::testing
