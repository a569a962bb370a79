#include "backends/auto/schedule.h"

#include <gtest/gtest.h>

#include <stdexcept>

#include "tests/support/backend_checks.h"
#include "tests/support/covers.h"

namespace pips::testing {
namespace {

// Has its answer after so much work, and forecasts `boast` times what is left, if anything.
class Scripted : public Strategy {
 public:
  Scripted(std::string_view name, Work needed, std::optional<double> boast) : needed_(needed), boast_(boast) {
    standing_.outcome.strategy = name;
    standing_.next = 1000;
    forecast();
  }

  void advance(Work work, std::size_t /*memory*/) override {
    standing_.spent += std::max(work, standing_.next);
    forecast();
    if (standing_.spent >= needed_) settle(7);
  }

 private:
  void forecast() {
    if (boast_) standing_.left = (needed_ - standing_.spent) * *boast_;
  }

  Work needed_;
  std::optional<double> boast_;
};

// Returns all the work over the winner's.
double cost_of_rival(std::optional<double> own_boast, std::optional<double> rivals_boast) {
  constexpr Work kNeeded = 1e8;
  Strategies strategies;
  strategies.push_back(std::make_unique<Scripted>("slow", 1e6 * kNeeded, rivals_boast));
  strategies.push_back(std::make_unique<Scripted>("quick", kNeeded, own_boast));
  const Contest contest = compete(strategies, {.task = Task::count});
  EXPECT_EQ(contest.outcome.strategy, "quick");
  EXPECT_EQ(contest.outcome.count.to_uint64(), 7U);
  return contest.spent / kNeeded;
}

TEST(Schedule, TrueForecastsCostLittle) {
  EXPECT_LT(cost_of_rival(1, 1), 1.3);
  EXPECT_LT(cost_of_rival(std::nullopt, 1), 1.3);
  EXPECT_LT(cost_of_rival(1, std::nullopt), 2);
}

TEST(Schedule, TheWorstForecastsCostABoundedFactor) {
  EXPECT_LT(cost_of_rival(1e30, 1e-30), 40);
  EXPECT_LT(cost_of_rival(std::nullopt, 1e-30), 8);
}

TEST(Schedule, FinishesTheReductionOfALatinRectangleInAnyOrder) {
  constexpr int kRows = 3;
  constexpr int kSize = 9;
  Cover cover;
  for (int item = 0; item < 2 * kRows * kSize; ++item) cover.add_primary();
  for (int item = 0; item < kSize * kSize; ++item) cover.add_secondary();
  for (int cell = 0; cell < kRows * kSize; ++cell)
    for (int symbol = 0; symbol < kSize; ++symbol)
      cover.add_option(
          {{Entry::weighted(ItemId(cell)), Entry::weighted(ItemId((kRows + cell / kSize) * kSize + symbol)),
            Entry::weighted(ItemId((2 * kRows + cell % kSize) * kSize + symbol))}});
  for (const int seed : {1, 2, 3}) {
    const Outcome outcome = search(shuffled(cover, seed), {.task = Task::count});
    EXPECT_EQ(outcome.count.to_uint64(), 362'880 * 5'792'853'248U);  // 9! times OEIS A000186.
    EXPECT_LT(outcome.nodes, 30'000'000U);
  }
}

// The model takes a large square's cells for independent, and so promises 2^130 states where there are 2^14.
TEST(Schedule, SeesThatASweepHasStoppedGrowing) {
  constexpr int kSide = 13;
  Cover cover;
  for (int cell = 0; cell < kSide * kSide; ++cell) cover.add_primary();
  for (int size = 1; size <= kSide; ++size) {
    for (int corner = 0; corner < (kSide - size + 1) * kSide; ++corner) {
      if (corner % kSide + size > kSide) continue;
      std::vector<Entry> entries(size * size);
      for (int cell = 0; cell < size * size; ++cell)
        entries[cell] = Entry::weighted(ItemId(corner + cell / size * kSide + cell % size));
      cover.add_option(entries);
    }
  }
  const Outcome outcome = search(cover, {.task = Task::count});
  EXPECT_EQ(outcome.count.to_string(), "1451740730942350766748");
  EXPECT_LT(outcome.nodes, 6'000'000U);
}

TEST(Schedule, SaysWhichStrategyAnswered) {
  EXPECT_EQ(search(tilings(4, 4), {.task = Task::count}).strategy, "bitset");
  EXPECT_EQ(search(tilings(16, 16), {.task = Task::count}).strategy, "frontier");
  EXPECT_EQ(search(pigeons(15, 14), {}).status, Status::unsolvable);
}

TEST(Schedule, ProgressRisesAndAnInterruptKeepsTheCountSoFar) {
  std::atomic<bool> interrupt = false;
  Progress last{0, 0};
  const auto interrupt_once_counting = [&](const Progress& progress) {
    EXPECT_GE(progress.share_done, last.share_done);
    EXPECT_GE(progress.solutions, last.solutions);
    last = progress;
    interrupt = progress.solutions > 100;
  };
  const Request request{.task = Task::count, .stop = {{}, &interrupt}, .on_progress = interrupt_once_counting};
  const Outcome outcome = search(crowded_queens(18, 1).cover, request);
  EXPECT_EQ(outcome.status, Status::stopped);
  EXPECT_GE(outcome.count, last.solutions);
  EXPECT_GT(outcome.count, 100);
}

TEST(Schedule, WhatOneThreadThrowsEndsThemAll) {
  for (const Task task : {Task::first, Task::count}) {
    int reports = 0;
    const auto failing = [&](const Progress&) {
      if (++reports == 40) throw std::range_error("no more");
    };
    const Cover endless = task == Task::first ? pigeons(60, 59, true) : magic_squares(7);
    EXPECT_THROW(search(endless, {.task = task, .threads = 3, .on_progress = failing}), std::range_error);
  }
}

}  // namespace
}  // namespace pips::testing
