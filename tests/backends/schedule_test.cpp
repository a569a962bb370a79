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
    EXPECT_THROW(search(pigeons(60, 59, true), {.task = task, .threads = 3, .on_progress = failing}), std::range_error);
  }
}

}  // namespace
}  // namespace pips::testing
