// Holds each strategy alone, and all together, against brute force and against dancing links.
#include <gtest/gtest.h>

#include <map>
#include <set>

#include "backends/bitset/bitset.h"
#include "backends/bitset/matrix.h"
#include "backends/mccw/mccw.h"
#include "backends/split/shard.h"
#include "backends/symmetry/cases.h"
#include "backends/symmetry/orbital_branching.h"
#include "frontend/lower.h"
#include "passes/pipeline.h"
#include "tests/support/backend_checks.h"
#include "tests/support/covers.h"
#include "tests/support/each_kernel.h"
#include "tests/support/random_instances.h"

namespace pips::testing {
namespace {

const std::map<std::string, Engines> kLineups{
    {"bitset", {.bitset = true}},           {"links", {.links = true}}, {"fixed_order", {.fixed_order = true}},
    {"propagating", {.propagating = true}}, {"cdcl", {.cdcl = true}},   {"all", all_engines()},
};

// Items with many colors, and large weights that are near multiples of one unit.
Cover wide_ranging_cover(std::uint64_t seed, int options) {
  std::mt19937_64 random(seed);
  const auto below = [&](int bound) { return static_cast<int>(random() % bound); };
  const Weight unit = std::array{1, 3, 70'000, 100'000'000}[seed % 4];
  Cover cover;
  const int exact = 2 + below(options / 3);
  for (int item = 0; item < exact; ++item) cover.add_primary(below(4) != 0 ? 1 : 0, 1);
  for (int item = 0; item < 2; ++item) cover.add_primary(below(3) * unit, (3 + below(6)) * unit);
  for (int item = 0; item < 2; ++item) cover.add_secondary();
  for (int option = 0; option < options; ++option) {
    std::vector<Entry> entries;
    if (below(8) != 0) entries.push_back(Entry::weighted(ItemId(below(exact))));
    if (entries.empty() || below(2) == 0)
      entries.push_back(Entry::weighted(ItemId(exact + below(2)), (1 + below(3)) * unit - below(2) * (unit / 2)));
    const ItemId shared(exact + 2 + below(2));
    if (below(3) != 0)
      entries.push_back(below(9) == 0 ? Entry::weighted(shared)
                                      : Entry::colored(shared, 1 + below(below(2) == 0 ? 2 : 90)));
    cover.add_option(entries);
  }
  return cover;
}

class EachLineup : public ::testing::TestWithParam<std::string> {
 protected:
  const Engines engines = kLineups.at(GetParam());

  // Propagation needs a required item in every option.
  Cover cover_for(int seed, int options) const {
    if (GetParam() == "propagating" || seed % 3 == 0) return packable_cover(seed, options);
    return seed % 3 == 1 ? random_cover(seed, options) : wide_ranging_cover(seed, options);
  }
};

TEST_P(EachLineup, AgreesWithBruteForceOnCovers) {
  int solvable = 0;
  for (int seed = 0; seed < 900 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    const Module module = bare_module(cover_for(seed, 4 + seed % 10));
    const SolutionSet expected = brute_force(module.cover);
    const Backend backend =
        backend_of(engines, seed % 16 == 0 ? 3 : 1, engines.cdcl || seed % 2 == 0 ? kDefaultMemory : 0);
    expect_right_answers(backend, module, expected);
    if (seed % 4 == 0) expect_limits_kept(backend, module, expected);
    solvable += expected.size() > 1 ? 1 : 0;
  }
  EXPECT_GE(solvable, 250);
}

TEST_P(EachLineup, AgreesWithBruteForceOnPuzzles) {
  for (int seed = 0; seed < 150 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Module module = lower(random_puzzle(seed, {.dominoes = 1 + seed % 5, .top = 2 + seed % 5}));
    run_passes(module, parse_pipeline(seed % 2 == 0 ? "default" : "none"));
    expect_right_answers(backend_of(engines), module, brute_force(*module.board));
  }
}

TEST_P(EachLineup, AgreesWithDancingLinksInAnyMemoryAndOnAnyThreads) {
  int compared = 0;
  for (int seed = 0; seed < 150; ++seed) {
    Cover cover = cover_for(seed, 30 + seed % 30);
    if (seed % 5 == 0) {
      Module module = lower(random_puzzle(seed, {.dominoes = 7 + seed % 4, .top = 6, .solvable = true}));
      run_passes(module, parse_pipeline("default"));
      cover = module.cover;
    }
    const Outcome expected = search_mccw(cover, {.task = Task::count, .limit = GetParam() == "cdcl" ? 3'000 : 30'000});
    if (expected.status == Status::limit) continue;
    const std::size_t memory =
        GetParam() == "cdcl" ? kDefaultMemory : std::array{kDefaultMemory, std::size_t{20'000}}[seed % 2];
    const Request request{.task = Task::count,
                          .threads = seed % 7 == 0 ? 3U : 1U,
                          .memory = memory,
                          .budget_scale = seed % 4 < 2 ? 1e-2 : 1};
    ASSERT_EQ(try_search_with(engines, cover, request).value().count.to_string(), expected.count.to_string())
        << "seed " << seed;
    compared += expected.count > 20 ? 1 : 0;
  }
  EXPECT_GE(compared, 30);
}

INSTANTIATE_TEST_SUITE_P(Strategies, EachLineup,
                         ::testing::Values("bitset", "links", "fixed_order", "propagating", "cdcl", "all"),
                         backend_test_name);

// Shards from different machines add up only if each settles on the same strategy, and cuts the same parts.
TEST_P(EachKernel, EveryLineupCutsTheSameShardsInAnyMemory) {
  const std::pair<Cover, Count> cases[] = {{crowded_queens(9, 1).cover, 352},
                                           {tilings(8, 8, 16), power(16, 32) * 12'988'816},
                                           {pigeons(9, 9, true), 133'496},
                                           {magic_squares(3), 8}};
  for (const char* const name : {"fixed_order", "propagating", "all"}) {
    int uneven = 0;
    for (const auto& [cover, all] : cases) {
      Count total;
      for (const std::uint64_t index : {1, 2, 3}) {
        const auto share = [&, &cover = cover](InstructionSet instructions, unsigned threads, std::size_t memory) {
          Engines engines = kLineups.at(name);
          engines.instructions = instructions;
          Split split = split_of({index, 3});
          split.width = 16;
          const Request request{
              .task = Task::count, .threads = threads, .memory = memory, .budget_scale = 0.02, .split = &split};
          return try_search_with(engines, cover, request).value().count;
        };
        const Count own = share(GetParam(), 1, kDefaultMemory);
        EXPECT_EQ(own.to_string(), share(InstructionSet::portable, 2, 1 << 20).to_string()) << name;
        uneven += own > 0 && own < all ? 1 : 0;
        total += own;
      }
      EXPECT_EQ(total.to_string(), all.to_string()) << name;
    }
    EXPECT_GE(uneven, 6) << name;
  }
}

// Copies of a cover that share some of its items, so that swapping the copies is a symmetry. Now and then one option is
// missing, which spoils that in a way that is easy to miss.
Cover symmetric_cover(int seed) {
  std::mt19937_64 random(seed);
  const Cover part = seed % 2 == 0 ? packable_cover(4 * seed + 1, 3 + seed % 5) : random_cover(seed, 3 + seed % 5);
  Cover cover;
  std::vector<std::optional<ItemId>> shared(part.item_count());
  for (const ItemId item : part.item_ids())
    if (item == 0 || random() % 2 == 0) shared[item] = cover.add_item(part.item(item));
  for (int copy = 0; copy < 2 + seed % 3; ++copy) {
    std::vector<ItemId> items;
    for (const ItemId item : part.item_ids()) {
      const Item& own = part.item(item);
      items.push_back(shared[item] ? *shared[item] : cover.add_item({0, own.high, own.primary}));
    }
    for (const OptionId option : part.options()) {
      std::vector<Entry> entries;
      for (const Entry entry : part.entries(option)) entries.push_back({items[entry.item], entry.amount});
      if (seed % 5 != 0 || random() % 8 != 0) cover.add_option(entries);
    }
  }
  return seed % 3 == 0 ? shuffled(cover, seed) : cover;
}

TEST(Symmetry, AReductionKeepsTheCount) {
  int reduced = 0;
  for (int seed = 0; seed < 1500; ++seed) {
    const Cover cover = symmetric_cover(seed);
    const Outcome expected = search_mccw(cover, {.task = Task::count, .limit = 5000});
    const std::optional<symmetry::Reduction> reduction = symmetry::reduce(cover, 1e8, {});
    if (!reduction || expected.status == Status::limit) continue;
    Count total;
    search_mccw(cover, {.task = Task::enumerate, .sink = [&](std::span<const OptionId> options) {
                          Count ways = reduction->factor;
                          for (const OptionId option : options) ways *= reduction->ways[option];
                          total += ways;
                          return true;
                        }});
    ASSERT_EQ(total.to_string(), expected.count.to_string()) << "seed " << seed;
    const Request request{.task = Task::count, .budget_scale = kTinyBudgets};
    ASSERT_EQ(search(cover, request).count.to_string(), expected.count.to_string()) << "seed " << seed;
    reduced += expected.count != 0 ? 1 : 0;
  }
  EXPECT_GE(reduced, 150);
}

TEST(Symmetry, TheCasesOfSomeOrbitsKeepTheCount) {
  int split = 0;
  for (int seed = 0; seed < 1500; ++seed) {
    const Cover cover = symmetric_cover(seed);
    const Outcome expected = search_mccw(cover, {.task = Task::count, .limit = 5000});
    Work work = 1e8;
    symmetry::Cases cases = symmetry::split_by_orbits(cover, seed % 2 == 0 ? 1 : 100, work, {});
    if (cases.cases.empty() || expected.status == Status::limit) continue;
    Problem problem(cover, {.task = Task::count, .threads = seed % 8 == 0 ? 3U : 1U, .budget_scale = kTinyBudgets});
    const std::unique_ptr<Strategy> strategy = symmetry::cases_strategy(problem, std::move(cases), 1);
    for (int turn = 0; strategy->standing().outcome.status == Status::stopped; ++turn) {
      ASSERT_LE(strategy->standing().outcome.count, expected.count) << "seed " << seed;
      strategy->advance(turn == 0 ? 1000 : 0, kDefaultMemory);
    }
    ASSERT_EQ(strategy->standing().outcome.count.to_string(), expected.count.to_string()) << "seed " << seed;
    split += expected.count > 1 ? 1 : 0;
  }
  EXPECT_GE(split, 150);
}

TEST(Symmetry, ShortensASearchWithNoRequiredItem) {
  const Cover queens = shuffled(crowded_queens(8, 2).cover, 1);
  for (const unsigned threads : {1, 2}) {
    const Outcome outcome = search(queens, {.task = Task::count, .threads = threads});
    EXPECT_EQ(outcome.count.to_uint64(), 477'136U);
    EXPECT_EQ(outcome.strategy, "orbital-branching");
  }
}

TEST(Symmetry, ShortensSymmetricSearchesAndKeepsToALimit) {
  Engines without = all_engines();
  without.symmetry = false;
  const Cover queens = shuffled(crowded_queens(13, 1).cover, 1);
  const Outcome outcome = search(queens, {.task = Task::count});
  EXPECT_EQ(outcome.count.to_uint64(), 73'712U);
  EXPECT_LT(outcome.nodes, try_search_with(without, queens, {.task = Task::count}).value().nodes);
  EXPECT_EQ(search(magic_squares(4), {.task = Task::count}).count.to_uint64(), 7040U);

  const Cover permutations = pigeons(26, 26);
  EXPECT_EQ(search(permutations, {.task = Task::count}).count.to_string(), "403291461126605635584000000");
  for (const std::uint64_t limit : {std::uint64_t{1} << 40, UINT64_MAX}) {
    const Outcome cut = search(permutations, {.task = Task::count, .limit = limit});
    EXPECT_EQ(cut.status, Status::limit);
    EXPECT_EQ(cut.count.to_uint64(), limit);
  }
}

TEST(Elimination, RefutesOnlyWhatHasNoSolution) {
  int refuted = 0;
  for (int seed = 0; seed < 2000; ++seed) {
    const Cover cover = seed % 2 == 0 ? packable_cover(seed, 4 + seed % 9) : random_cover(seed, 4 + seed % 9);
    if (!try_search_with({.elimination = true}, cover, {})) continue;
    ASSERT_TRUE(brute_force(cover).empty()) << "seed " << seed;
    ++refuted;
  }
  EXPECT_GE(refuted, 50);

  // Two corners of one color are gone.
  const Cover board = tilings(30, 30);
  Cover mutilated;
  for (const ItemId cell : board.item_ids())
    cell == 0 || cell == 899 ? mutilated.add_primary(0, 0) : mutilated.add_primary();
  for (const OptionId option : board.options()) mutilated.add_option(board.entries(option));
  const Outcome outcome = search(shuffled(mutilated, 1), {});
  EXPECT_EQ(outcome.status, Status::unsolvable);
  EXPECT_EQ(outcome.strategy, "elimination");
}

TEST(LocalSearch, FindsASolutionOfCoversThatHaveMany) {
  int tried = 0;
  for (int seed = 0; seed < 300; ++seed) {
    const Cover cover = seed % 2 == 0 ? packable_cover(seed, 30) : random_cover(seed, 24);
    if (search_mccw(cover, {.task = Task::count, .limit = 50}).status != Status::limit) continue;
    // It may walk for ever, so a complete search runs beside it.
    const Outcome outcome =
        try_search_with({.fixed_order = true, .local_search = true}, cover, {.budget_scale = kTinyBudgets}).value();
    ASSERT_TRUE(is_solution(cover, outcome.solution)) << "seed " << seed;
    tried += outcome.strategy == "local-search" ? 1 : 0;
  }
  EXPECT_GE(tried, 10);
}

TEST(LocalSearch, SolvesABoardOfHundredsOfDominoes) {
  Module module = lower(random_puzzle(7, {.dominoes = 150, .top = 16, .extra_rules = false, .solvable = true}));
  run_passes(module, parse_pipeline("default", Goal::one_solution));
  EXPECT_TRUE(is_solution(module.cover, search(module.cover, {}).solution));
}

// Each bin's weights are cut from its capacity, so they fill all the bins exactly.
Cover full_bins(int bins, int seed) {
  constexpr Weight kCapacity = 500;
  std::mt19937_64 random(seed);
  Cover cover;
  for (int bin = 0; bin < bins; ++bin) cover.add_primary(kCapacity, kCapacity);
  for (int cut = 0; cut < bins; ++cut) {
    for (Weight left = kCapacity, parts = 4; parts > 0; --parts) {
      const Weight weight = parts == 1 ? left : 1 + static_cast<Weight>(random() % (left / 2));
      left -= weight;
      const ItemId part = cover.add_primary();
      for (int bin = 0; bin < bins; ++bin)
        cover.add_option({{Entry::weighted(part), Entry::weighted(ItemId(bin), weight)}});
    }
  }
  return shuffled(cover, seed);
}

// With tiny budgets it counts lazily, whatever the size of the cover.
Outcome largest_first(const Cover& cover, InstructionSet instructions, double budget_scale, Work work) {
  const Problem problem(cover, {.budget_scale = budget_scale}, instructions);
  bitset::Matrix matrix(problem.survey, instructions);
  const std::unique_ptr<Strategy> strategy = bitset::largest_first_strategy(matrix, problem, 1);
  strategy->advance(work, kDefaultMemory);
  return strategy->standing().outcome;
}

TEST_P(EachKernel, LargestFirstFindsOnlySolutionsAndTheSameOnEveryKernel) {
  int solved = 0;
  for (int seed = 0; seed < 600; ++seed) {
    const Cover cover = seed % 3 == 0   ? packable_cover(seed, 10 + seed % 50)
                        : seed % 3 == 1 ? random_cover(seed, 10 + seed % 20)
                                        : wide_ranging_cover(seed, 10 + seed % 90);
    const double scale = seed % 2 == 0 ? 0.05 : 1;
    const Outcome outcome = largest_first(cover, GetParam(), scale, 1e5);
    ASSERT_NE(outcome.status, Status::unsolvable) << "seed " << seed;
    ASSERT_EQ(outcome.solution, largest_first(cover, InstructionSet::portable, scale, 1e5).solution) << "seed " << seed;
    if (outcome.status != Status::solved) continue;
    ASSERT_TRUE(is_solution(cover, outcome.solution)) << "seed " << seed;
    ++solved;
  }
  EXPECT_GE(solved, 150);
}

TEST(LargestFirst, FillsBinsExactly) {
  for (int seed = 0; seed < 5; ++seed) {
    const Cover cover = full_bins(12, seed);
    EXPECT_TRUE(is_solution(cover, largest_first(cover, usable_instruction_sets().front(), 1, 1e8).solution));
    EXPECT_EQ(search(cover, {}).strategy, "largest-first");
  }
}

TEST(Listing, HandsOutTheSolutionsOfWhicheverStrategyReachesTheLimit) {
  const Cover cover = full_bins(7, 1);
  for (const Engines& engines : {all_engines(), Engines{.bitset = true}}) {
    std::set<std::set<OptionId>> listed;
    const auto take = [&](std::span<const OptionId> options) {
      listed.emplace(options.begin(), options.end());
      return is_solution(cover, options);
    };
    const Outcome outcome =
        try_search_with(engines, cover, {.task = Task::enumerate, .sink = take, .limit = 3}).value();
    EXPECT_EQ(outcome.status, Status::limit);
    EXPECT_EQ(listed.size(), 3U);
    EXPECT_EQ(outcome.strategy, engines.cdcl ? "cdcl" : "bitset");
  }
}

TEST(Cdcl, CountsAndRefutesThroughManyConflicts) {
  const Engines alone{.cdcl = true};
  EXPECT_EQ(try_search_with(alone, magic_squares(3), {.task = Task::count}).value().count.to_uint64(), 8U);
  EXPECT_EQ(try_search_with(alone, pigeons(8, 7), {.budget_scale = 0.05}).value().status, Status::unsolvable);
  const Cover magic = shuffled(magic_squares(5), 1);
  EXPECT_TRUE(is_solution(magic, try_search_with(alone, magic, {}).value().solution));
}

}  // namespace
}  // namespace pips::testing
