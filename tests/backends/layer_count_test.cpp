#include <gtest/gtest.h>

#include <stdexcept>
#include <thread>

#include "backends/auto/auto.h"
#include "backends/bitset/bitset.h"
#include "backends/bitset/layers/layer_count.h"
#include "backends/mccw/mccw.h"
#include "backends/split/shard.h"
#include "frontend/lower.h"
#include "passes/pipeline.h"
#include "tests/support/backend_checks.h"
#include "tests/support/each_kernel.h"
#include "tests/support/random_instances.h"
#include "tests/support/thread_watch.h"

namespace pips::testing {
namespace {

std::optional<Outcome> by_layers(const Cover& cover, Request request = {},
                                 const bitset::Kernel& kernel = *bitset::usable_kernels().front()) {
  request.task = Task::count;
  bitset::Matrix matrix = bitset::lay_out(cover, request, kernel);
  matrix.build();
  const bitset::LayerCount layered = bitset::count_by_layers(matrix, request);
  return layered.declined ? std::nullopt : std::optional(layered.outcome);
}

std::string count_or_declined(const std::optional<Outcome>& outcome) {
  return outcome ? outcome->count.to_string() : "declined";
}

// Any domino may lie on any two neighbors, in so many colors.
Cover tilings(int rows, int columns, int colors = 1) {
  Cover cover;
  for (int cell = 0; cell < rows * columns; ++cell) cover.add_primary();
  for (int cell = 0; cell < rows * columns; ++cell) {
    for (int color = 0; color < 2 * colors; ++color) {
      const bool across = color < colors;
      const int other = cell + (across ? 1 : columns);
      if (across ? other % columns != 0 : other < rows * columns)
        cover.add_option({{Entry::weighted(ItemId(cell)), Entry::weighted(ItemId(other))}});
    }
  }
  return cover;
}

// Each item has so many options of its own. Equal ones are not neighbors, so they are not twins.
Cover free_choices(int items, int branches) {
  Cover cover;
  for (int item = 0; item < items; ++item) cover.add_primary();
  for (int branch = 0; branch < branches; ++branch)
    for (const ItemId item : cover.item_ids()) cover.add_option(std::array{Entry::weighted(item)});
  return cover;
}

// 12 queens, after 20 items with 16 twin options each, so that there are over 64 bits of ways to every state.
Cover queens_past_twins() {
  Cover cover = crowded_queens(12, 1).cover;
  for (int item = 0; item < 20; ++item) {
    const Entry entry = Entry::weighted(cover.add_primary());
    for (int twin = 0; twin < 16; ++twin) cover.add_option({&entry, 1});
  }
  return cover;
}

Count power(const Count& base, int exponent) { return exponent == 0 ? 1 : base * power(base, exponent - 1); }

// Of two cells by `length`, which are the Fibonacci numbers.
Count strip_tilings(int length) {
  Count before = 1;
  Count ways = 1;
  for (int cells = 2; cells <= length; ++cells) ways += std::exchange(before, ways);
  return ways;
}

TEST_P(EachKernel, LayersAgreeWithBruteForceOnRandomCovers) {
  int solvable = 0;
  for (int seed = 0; seed < 1500; ++seed) {
    const Cover cover = packable_cover(seed, 4 + seed % 11);
    const std::size_t expected = brute_force(cover).size();
    const Outcome outcome = by_layers(cover, {}, *GetParam()).value_or(Outcome{});
    ASSERT_EQ(outcome.count.to_uint64(), expected) << "seed " << seed;
    ASSERT_EQ(outcome.status, expected == 0 ? Status::unsolvable : Status::solved) << "seed " << seed;
    solvable += expected > 1 ? 1 : 0;
  }
  EXPECT_GE(solvable, 500);
}

TEST_P(EachKernel, LayersAgreeWithBruteForceOnRandomPuzzles) {
  int counted = 0;
  for (int seed = 0; seed < 400; ++seed) {
    Module module = lower(random_puzzle(seed, {.dominoes = 1 + seed % 5, .top = 2 + seed % 7}));
    run_passes(module, parse_pipeline(seed % 2 == 0 ? "default" : "none"));
    const std::optional<Outcome> outcome = by_layers(module.cover, {}, *GetParam());
    if (!outcome) continue;
    ASSERT_EQ(outcome->count.to_uint64(), brute_force(*module.board).size()) << "seed " << seed;
    ++counted;
  }
  EXPECT_GE(counted, 380);
}

TEST_P(EachKernel, LayersAgreeWithDancingLinksOverManyBlocksInAnyMemory) {
  int long_searches = 0;
  for (int seed = 0; seed < 240; ++seed) {
    Cover cover = packable_cover(seed, 40 + seed % 30);
    if (seed % 3 == 0) {
      Module module = lower(random_puzzle(seed, {.dominoes = 8 + seed % 5, .top = 6, .solvable = true}));
      run_passes(module, parse_pipeline("default"));
      cover = module.cover;
    }
    const Outcome expected = search_mccw(cover, {.task = Task::count, .limit = 200'000});
    if (expected.status == Status::limit) continue;
    for (const std::size_t memory : {kDefaultMemory, std::size_t{100'000}, std::size_t{0}}) {
      const std::optional<Outcome> outcome = by_layers(cover, {.memory = memory}, *GetParam());
      if (!outcome) continue;
      ASSERT_EQ(outcome->count.to_string(), expected.count.to_string()) << "seed " << seed << ", memory " << memory;
      long_searches += outcome->nodes > 5000 ? 1 : 0;
    }
  }
  EXPECT_GE(long_searches, 45);
}

TEST_P(EachKernel, LayersCountPast64Bits) {
  EXPECT_EQ(count_or_declined(by_layers(tilings(200, 2), {}, *GetParam())), strip_tilings(200).to_string());
  // Here it is the twins that overflow a product.
  EXPECT_EQ(count_or_declined(by_layers(tilings(8, 8, 16), {}, *GetParam())), (power(16, 32) * 12'988'816).to_string());
}

TEST_P(EachKernel, LayersCutTheSameShardsOnEveryKernelAndInAnyMemory) {
  const std::pair<Cover, Count> cases[] = {{crowded_queens(11, 1).cover, 2'680},
                                           {queens_past_twins(), power(16, 20) * 14'200}};
  for (const auto& [cover, all] : cases) {
    Count total;
    for (const std::uint64_t index : {1, 2, 3}) {
      const auto share = [&, &cover = cover](const bitset::Kernel& kernel, Request request) {
        Split split = split_of({index, 3});
        split.width = 400;
        request.split = &split;
        return by_layers(cover, request, kernel).value_or(Outcome{}).count;
      };
      const Count own = share(*GetParam(), {});
      EXPECT_GT(own, 0);
      EXPECT_EQ(own.to_string(), share(bitset::kPortableKernel, {.threads = 2, .memory = 1 << 20}).to_string());
      total += own;
    }
    EXPECT_EQ(total.to_string(), all.to_string());
  }
}

TEST(LayerCount, DeclinesWhatItCannotPackOrCut) {
  Cover optional = free_choices(1, 2);
  optional.add_option(std::array{Entry::weighted(optional.add_primary(0, 2))});
  EXPECT_FALSE(by_layers(optional));

  EXPECT_EQ(count_or_declined(by_layers(free_choices(2048, 2))), power(2, 2048).to_string());
  EXPECT_FALSE(by_layers(free_choices(2049, 2)));
  EXPECT_EQ(count_or_declined(by_layers(free_choices(81, 100))), power(100, 81).to_string());
  EXPECT_FALSE(by_layers(free_choices(82, 100)));
  EXPECT_FALSE(by_layers(free_choices(2, 101)));

  const Split untouched{1 << 15, []() -> std::uint64_t { throw std::logic_error("a part was claimed"); }};
  EXPECT_FALSE(by_layers(crowded_queens(8, 1).cover, {.split = &untouched}));
  EXPECT_FALSE(by_layers(tilings(16, 16), {.split = &untouched}));
}

// In this memory the pieces would repeat each other's work for hours.
TEST(LayerCount, LeavesRecurringStatesToTheCache) {
  const Cover cover = tilings(14, 14);
  EXPECT_EQ(count_or_declined(by_layers(cover)), "112202208776036178000000");
  EXPECT_FALSE(by_layers(cover, {.memory = 100'000}));

  const Cover smaller = tilings(12, 12);
  const Request cramped{.task = Task::count, .memory = 200'000};
  EXPECT_FALSE(by_layers(smaller, cramped));
  EXPECT_EQ(search_bitset(smaller, cramped).count.to_string(), "53060477521960000");
}

// Dancing links would suit a matrix this sparse, but would visit every solution.
TEST(LayerCount, IsWhatAutoPicksForALongStrip) {
  EXPECT_EQ(search(tilings(2, 1000), {.task = Task::count}).count.to_string(), strip_tilings(1000).to_string());
}

// Small layers, so that there are many pieces.
constexpr std::size_t kLittleMemory = 1 << 20;

TEST(LayerCount, ThreadsShareThePieces) {
  ThreadWatch watch;
  const auto outcome = by_layers(crowded_queens(13, 1).cover, watch.watch({.threads = 4, .memory = kLittleMemory}));
  EXPECT_EQ(count_or_declined(outcome), "73712");
  EXPECT_TRUE(watch.shared());
}

// An MPI rank sends letters from both, which only one thread at a time may do.
TEST(LayerCount, NeverAsksForAPartWhileItTellsOfProgress) {
  std::atomic<bool> telling = false;
  std::atomic<int> overlaps = 0;
  const Split split{1 << 15, [&, next = std::uint64_t{0}]() mutable {
                      overlaps += telling ? 1 : 0;
                      return next++;
                    }};
  const auto tell_slowly = [&](const Progress&) {
    telling = true;
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
    telling = false;
  };
  const auto outcome =
      by_layers(crowded_queens(13, 1).cover, {.threads = 3, .on_progress = tell_slowly, .split = &split});
  EXPECT_EQ(count_or_declined(outcome), "73712");
  EXPECT_EQ(overlaps, 0);
}

TEST(LayerCount, ProgressRisesAndAnInterruptKeepsTheCountSoFar) {
  std::atomic<bool> interrupt = false;
  Progress last{0, 0};
  const auto interrupt_past_half = [&](const Progress& progress) {
    EXPECT_GE(progress.share_done, last.share_done);
    EXPECT_GE(progress.solutions, last.solutions);
    last = progress;
    interrupt = progress.share_done > 0.5;
  };
  const Request request{.stop = {{}, &interrupt}, .memory = kLittleMemory / 4, .on_progress = interrupt_past_half};
  const Outcome outcome = by_layers(crowded_queens(13, 1).cover, request).value_or(Outcome{});
  EXPECT_EQ(outcome.status, Status::stopped);
  EXPECT_EQ(outcome.count.to_string(), last.solutions.to_string());
  EXPECT_GT(outcome.count, 0);
  EXPECT_LT(outcome.count, 73'712);
}

TEST(LayerCount, KeepsToALimit) {
  for (const unsigned threads : {1, 3}) {
    const Request request{.limit = 50'000, .threads = threads, .memory = kLittleMemory};
    const Outcome outcome = by_layers(crowded_queens(13, 1).cover, request).value_or(Outcome{});
    EXPECT_EQ(outcome.status, Status::limit);
    EXPECT_EQ(outcome.count.to_uint64(), request.limit);
  }
}

TEST(LayerCount, WhatOneThreadThrowsEndsThemAll) {
  int reports = 0;
  const auto failing = [&](const Progress&) {
    if (++reports == 8) throw std::range_error("no more");
  };
  EXPECT_THROW(by_layers(crowded_queens(20, 1).cover, {.threads = 3, .memory = kLittleMemory, .on_progress = failing}),
               std::range_error);
}

}  // namespace
}  // namespace pips::testing
