#include "backends/mccw/mccw.h"

#include <gtest/gtest.h>

#include <array>
#include <set>
#include <utility>

#include "backends/auto/auto.h"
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

// With `twins`, an item's options are all equal. Otherwise no two neighbors are.
Cover independent_items(int items, int options_each, bool twins = false) {
  Cover cover;
  for (int item = 0; item < items; ++item) {
    const std::array entries{Entry::weighted(cover.add_primary()), Entry::weighted(cover.add_secondary())};
    for (int option = 0; option < options_each; ++option)
      cover.add_option(std::span(entries).first(twins ? 1 : 1 + option % 2));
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

SolutionSet visited(const Cover& cover) {
  SolutionSet solutions;
  search_mccw(cover, {.task = Task::enumerate, .sink = [&](std::span<const OptionId> options) {
                        solutions.insert(sorted_options(options));
                        return true;
                      }});
  return solutions;
}

TEST(Mccw, VisitsEachSolutionOnceWhereOptionsRepeat) {
  for (std::uint64_t seed = 0; seed < 500; ++seed) {
    const Cover plain = random_cover(seed, 7);
    Cover cover;
    for (const ItemId item : plain.item_ids()) cover.add_item(plain.item(item));
    const std::array too_heavy{Entry::weighted(cover.add_primary(0, 1), 2)};
    for (const OptionId option : plain.options()) {
      cover.add_option(plain.entries(option));
      if ((seed + option) % 3 == 0) cover.skip_options(1);
      if ((seed + option) % 5 == 0) cover.add_option(too_heavy);
      if ((seed + option) % 4 != 0) cover.add_option(plain.entries(option));
    }
    EXPECT_EQ(visited(cover), brute_force(cover)) << seed;
  }
}

TEST(Mccw, SearchesOnceForAllTwins) {
  const Cover cover = independent_items(6, 4, true);
  EXPECT_EQ(visited(cover).size(), 4'096U);
  EXPECT_EQ(search_mccw(cover, {.task = Task::count}).nodes, 7U);
}

TEST(Mccw, StopsAmongTheTwinsOfOnePath) {
  std::atomic<bool> interrupt = false;
  const Outcome outcome =
      search_mccw(independent_items(100, 2, true),
                  {.task = Task::count, .stop = {{}, &interrupt}, .on_progress = [&](const Progress& now) {
                     interrupt = now.solutions != 0;
                   }});
  EXPECT_EQ(outcome.status, Status::stopped);
  EXPECT_NE(outcome.count, 0);
}

// A piece often walls off a cell only after dozens of rows are hidden, so killers come into play.
TEST(Mccw, ShardsAddUpThoughEachLearnsOtherKillers) {
  constexpr int kRows = 4;
  constexpr int kColumns = 8;
  Cover cover;
  for (int cell = 0; cell < kRows * kColumns; ++cell) cover.add_primary();
  std::set<std::set<int>> pieces;
  for (int cell = 0; cell < kRows * kColumns; ++cell) pieces.insert({cell});
  for (int size = 1; size < 4; ++size)
    for (const std::set<int>& piece : std::exchange(pieces, {}))
      for (const int cell : piece)
        for (int next = 0; next < kRows * kColumns; ++next) {
          std::set<int> grown = piece;
          const int distance = std::abs(cell / kRows - next / kRows) + std::abs(cell % kRows - next % kRows);
          if (distance == 1 && grown.insert(next).second) pieces.insert(grown);
        }
  for (const std::set<int>& piece : pieces) {
    std::vector<Entry> entries;
    entries.reserve(piece.size());
    for (const int cell : piece) entries.push_back(Entry::weighted(ItemId(cell)));
    cover.add_option(entries);
  }

  const Count tilings = search_frontier(cover, {.task = Task::count}).count;
  EXPECT_EQ(search_mccw(cover, {.task = Task::count}).count, tilings);
  for (const std::uint64_t width : {100, 10'000, 1'000'000}) {
    Count total;
    for (std::uint64_t shard = 0; shard < 3; ++shard) {
      const Split split{width, [&, turn = 0]() mutable { return shard + 3 * turn++; }};
      total += search_mccw(cover, {.task = Task::count, .split = &split}).count;
    }
    EXPECT_EQ(total, tilings) << width;
  }
}

TEST(Mccw, SearchesAlikeAmongThousandsOfIdleItems) {
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    Cover cover = random_cover(seed, 18);
    const Outcome narrow = search_mccw(cover, {.task = Task::count});
    while (cover.item_count() < 2100 + seed) cover.add_secondary();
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
