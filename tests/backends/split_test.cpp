#include <gtest/gtest.h>

#include <set>
#include <stdexcept>
#include <thread>

#include "backends/split/shard.h"
#include "backends/split/thread_pool.h"
#include "frontend/lower.h"
#include "ir/support/error.h"
#include "tests/support/backend_checks.h"
#include "tests/support/random_instances.h"
#include "tests/support/thread_watch.h"

namespace pips::testing {
namespace {

using namespace std::chrono_literals;

// The same for the same set of solutions, in any order, and quick enough for an unoptimized test.
struct Fingerprint {
  std::uint64_t solutions = 0;
  std::uint64_t sum = 0;

  Sink sink() {
    return [this](std::span<const OptionId> options) {
      std::uint64_t product = 1;
      for (const OptionId option : options) product *= (option + 1) * 0x9E3779B97F4A7C15 | 1;
      sum += product ^ product >> 29;
      ++solutions;
      return true;
    };
  }
  bool operator==(const Fingerprint&) const = default;
};

class Splitting : public ::testing::TestWithParam<std::string> {
 protected:
  // The smallest boards on which each engine brings in its other threads well before the end.
  static bool is_bitset() { return GetParam() == "bitset"; }
  static Module long_queens() { return crowded_queens(is_bitset() ? 12 : 11, 1); }
  static Module long_double_queens() { return crowded_queens(is_bitset() ? 7 : 6, 2); }
  static std::uint64_t long_count() { return is_bitset() ? 14'200 : 2'680; }

  Outcome search(const Module& module, const Request& request) const { return backend_.search(module, request); }

  Outcome search_shard(const Module& module, Request request, Shard shard, std::uint64_t width = 0) const {
    Split split = split_of(shard);
    if (width != 0) split.width = width;
    request.split = &split;
    return search(module, request);
  }

  void expect_shards_to_partition(const Module& module, const SolutionSet& expected, int seed) const {
    const std::uint64_t shards = 1 + seed % 5;
    const std::uint64_t width = 1 + seed % 7 * (seed % 11);
    SolutionSet found;
    Count counted;
    for (std::uint64_t index = 1; index <= shards; ++index) {
      search_shard(module, {.task = Task::enumerate, .sink = collect_into(found)}, {index, shards}, width);
      counted +=
          search_shard(module, {.task = Task::count, .budget_scale = kTinyBudgets}, {index, shards}, width).count;
    }
    EXPECT_EQ(found, expected) << "seed " << seed;
    EXPECT_EQ(counted.to_uint64(), expected.size()) << "seed " << seed;
  }

 private:
  Backend backend_ = find_splitting_backend(GetParam());
};

TEST_P(Splitting, ShardsOfAnyWidthHoldEachSolutionOnce) {
  for (int seed = 0; seed < 150; ++seed) {
    const Module cover = bare_module(random_cover(seed));
    expect_shards_to_partition(cover, brute_force(cover.cover), seed);
    const Module puzzle = lower(random_puzzle(seed, {.dominoes = 2 + seed % 3}));
    expect_shards_to_partition(puzzle, brute_force(*puzzle.board), seed);
  }
}

TEST_P(Splitting, ThreadsFindTheSameSolutions) {
  for (const Module& module : {long_queens(), long_double_queens()}) {
    Fingerprint expected;
    find_backend(is_bitset() ? "mccw" : "bitset").search(module, {.task = Task::enumerate, .sink = expected.sink()});
    for (const unsigned threads : {2, 7}) {
      const Outcome counted = search(module, {.task = Task::count, .threads = threads});
      EXPECT_EQ(counted.status, Status::solved);
      EXPECT_EQ(counted.count.to_uint64(), expected.solutions);

      Fingerprint found;
      const Outcome listed = search(module, {.task = Task::enumerate, .sink = found.sink(), .threads = threads});
      EXPECT_EQ(listed.status, Status::solved);
      EXPECT_EQ(listed.count.to_uint64(), expected.solutions);
      EXPECT_EQ(found, expected);
    }
  }
}

TEST_P(Splitting, ALongSearchBringsInMoreThreads) {
  for (const Task task : {Task::count, Task::enumerate}) {
    ThreadWatch watch;
    Fingerprint found;
    const Request request{.task = task, .sink = found.sink(), .threads = 2, .budget_scale = kTinyBudgets};
    const Outcome outcome = search_shard(long_queens(), watch.watch(request), {1, 1});
    EXPECT_EQ(outcome.count.to_uint64(), long_count());
    EXPECT_TRUE(watch.shared());
  }
}

TEST_P(Splitting, AShardIsTheSameWhateverItsThreadsAndMemory) {
  const Module module = long_queens();
  for (const std::uint64_t shards : {2, 5}) {
    Count total;
    for (std::uint64_t index = 1; index <= shards; ++index) {
      const Count share = search_shard(module, {.task = Task::count}, {index, shards}).count;
      const Request other{.task = Task::count, .threads = 3, .memory = 1 << 16};
      EXPECT_EQ(search_shard(module, other, {index, shards}).count.to_uint64(), share.to_uint64());
      EXPECT_LT(share.to_uint64(), 2 * long_count() / shards);
      total += share;
    }
    EXPECT_EQ(total.to_uint64(), long_count());
  }
}

TEST_P(Splitting, ThreadsKeepToLimitsAndToTheSink) {
  const Module module = long_queens();
  unsigned threads = 1;
  for (const std::uint64_t limit : {std::uint64_t{1}, long_count() / 2, long_count()}) {
    ++threads;
    Fingerprint found;
    std::uint64_t seen = 0;
    const Sink until_limit = [&](std::span<const OptionId>) { return ++seen < limit; };
    for (const Request& request :
         {Request{.task = Task::count, .limit = limit, .threads = threads},
          Request{.task = Task::enumerate, .sink = found.sink(), .limit = limit, .threads = threads},
          Request{.task = Task::enumerate, .sink = until_limit, .threads = threads}}) {
      const Outcome outcome = search(module, request);
      EXPECT_EQ(outcome.status, Status::limit);
      EXPECT_EQ(outcome.count.to_uint64(), limit);
    }
    EXPECT_EQ(seen, limit);
    EXPECT_EQ(found.solutions, limit);
  }
  EXPECT_EQ(search(module, {.task = Task::count, .limit = long_count() + 1, .threads = threads}).status,
            Status::solved);
}

TEST_P(Splitting, WhatTheSinkThrowsReachesTheCallerAndClosesTheSink) {
  std::uint64_t seen = 0;
  const std::uint64_t last = long_count() * 2 / 3;
  const Sink failing = [&](std::span<const OptionId>) { return ++seen < last ? true : throw std::range_error("full"); };
  EXPECT_THROW(search(long_queens(), {.task = Task::enumerate, .sink = failing, .threads = 4}), std::range_error);
  EXPECT_EQ(seen, last);
}

TEST_P(Splitting, AnInterruptStopsEveryThread) {
  for (const Task task : {Task::count, Task::enumerate}) {
    std::atomic<bool> interrupt = false;
    std::set<std::thread::id> threads;
    Count reported;
    Fingerprint found;
    const auto interrupt_once_shared = [&](const Progress& progress) {
      threads.insert(std::this_thread::get_id());
      reported = progress.solutions;
      if (threads.size() == 3 && reported > 0) interrupt = true;
    };
    const Request request{.task = task,
                          .sink = found.sink(),
                          .stop = {{}, &interrupt},
                          .threads = 3,
                          .on_progress = interrupt_once_shared};
    const Outcome outcome = search_shard(crowded_queens(20, 1), request, {1, 1});
    EXPECT_EQ(outcome.status, Status::stopped);
    EXPECT_GE(outcome.count, reported);
    EXPECT_EQ(found.solutions, task == Task::count ? 0 : outcome.count.to_uint64());
  }
}

TEST_P(Splitting, ADeadlineStopsEveryThreadOfAShard) {
  const Request request{.task = Task::count, .stop = {Clock::now() + 30ms}, .threads = 3};
  EXPECT_EQ(search_shard(crowded_queens(20, 1), request, {2, 3}).status, Status::stopped);
}

TEST_P(Splitting, ThreadsFindAFirstSolutionOrProveThatThereIsNone) {
  const Module solvable = crowded_queens(24, 1);
  const Outcome first = search(solvable, {.threads = 3});
  EXPECT_EQ(first.status, Status::solved);
  EXPECT_EQ(first.count.to_uint64(), 1);
  EXPECT_TRUE(is_solution(solvable.cover, first.solution));

  // Nine pigeons do not fit eight holes.
  Cover cover;
  for (int item = 0; item < 17; ++item) cover.add_item({item < 9 ? 1 : 0, 1, item < 9});
  for (int pigeon = 0; pigeon < 9; ++pigeon)
    for (int hole = 9; hole < 17; ++hole)
      cover.add_option({{Entry::weighted(ItemId(pigeon)), Entry::weighted(ItemId(hole))}});
  EXPECT_EQ(search(bare_module(cover), {.threads = 3}).status, Status::unsolvable);
}

INSTANTIATE_TEST_SUITE_P(Engines, Splitting, ::testing::Values("bitset", "mccw"), backend_test_name);

TEST(Shards, AddUpOnEveryBackendThatTheRegistryMarks) {
  const Module module = lower(random_puzzle(5, {.dominoes = 5, .solvable = true}));
  for (const Backend& backend : all_backends()) {
    if (!backend.can_split) {
      EXPECT_THROW(find_splitting_backend(backend.name), InputError);
      continue;
    }
    Count total;
    for (const std::uint64_t index : {1, 2, 3}) {
      const Split split = split_of({index, 3});
      total += backend.search(module, {.task = Task::count, .split = &split}).count;
    }
    EXPECT_EQ(total.to_uint64(), brute_force(*module.board).size()) << backend.name;
  }
}

TEST(ThreadPool, MakesEveryCallAndOutlivesOneThatThrows) {
  ThreadPool pool;
  std::array<std::atomic<unsigned>, 4> calls{};
  for (unsigned round = 0; round < 400; ++round) {
    const unsigned threads = 1 + round % 4;
    const unsigned thrower = round / 4 % 5;
    const auto run = [&] {
      pool.run(threads, [&](unsigned thread) {
        ++calls[thread];
        if (thread == thrower) throw std::range_error("thrown");
      });
    };
    if (thrower < threads) {
      EXPECT_THROW(run(), std::range_error);
    } else {
      run();
    }
    if (round == 200) std::this_thread::sleep_for(20ms);  // So that its threads must be woken.
  }
  for (unsigned thread = 0; thread < calls.size(); ++thread) EXPECT_EQ(calls[thread], 400 - 100 * thread);
}

}  // namespace
}  // namespace pips::testing
