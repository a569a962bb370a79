#include <gtest/gtest.h>

#include "backends/auto/lineup.h"
#include "backends/bidirectional/relaxation.h"
#include "backends/mccw/mccw.h"
#include "backends/split/shard.h"
#include "frontend/lower.h"
#include "ir/dump.h"
#include "passes/pipeline.h"
#include "tests/support/backend_checks.h"
#include "tests/support/covers.h"
#include "tests/support/each_kernel.h"
#include "tests/support/random_instances.h"
#include "tools/lib/search/edited_dump.h"

namespace pips::testing {
namespace {

std::optional<Outcome> met_in_the_middle(const Cover& cover, Request request = {},
                                         InstructionSet instructions = usable_instruction_sets().front()) {
  request.task = Task::count;
  return try_search_with({.bidirectional = true, .instructions = instructions}, cover, request);
}

void expect_listed(const Cover& cover, const SolutionSet& expected) {
  SolutionSet found;
  const Request request{.task = Task::enumerate, .sink = collect_into(found), .budget_scale = kTinyBudgets};
  EXPECT_EQ(try_search_with({.bidirectional = true}, cover, request).value().count.to_uint64(), expected.size());
  EXPECT_EQ(found, expected);
}

// Each option puts a piece on one site or two of a row. Pieces may have copies and options twins, and the other items
// are colored or have bounds on both sides.
Cover cover_with_pieces(std::uint64_t seed, int depth, int choices) {
  std::mt19937_64 random(seed);
  const auto below = [&](int bound) { return static_cast<int>(random() % bound); };
  Cover cover;
  std::vector<ItemId> pieces;
  while (std::ssize(pieces) < depth) {
    const int copies = below(6) == 0 ? std::min<int>(2 + below(3), depth - pieces.size()) : 1;
    pieces.insert(pieces.end(), copies, cover.add_primary(copies, copies));
  }
  std::ranges::shuffle(pieces, random);
  std::vector<ItemId> sites(depth + (seed % 3 == 0 ? below(depth) : 0));
  for (ItemId& site : sites) site = cover.add_primary();
  const Weight unit = seed % 5 == 0 ? 100'000 : 1;
  std::vector<ItemId> others(1 + depth / 4);
  for (ItemId& other : others)
    other = below(3) == 0 ? cover.add_secondary() : cover.add_primary(below(4) * unit, (3 + below(6)) * unit);
  for (std::size_t site = 0; site < sites.size(); ++site) {
    for (int choice = 0; choice < choices; ++choice) {
      std::vector entries{Entry::weighted(pieces[(site * depth / sites.size() + below(choices + 1)) % depth]),
                          Entry::weighted(sites[site])};
      if (std::ssize(sites) > depth && site + 1 < sites.size() && below(2) == 0)
        entries.push_back(Entry::weighted(sites[site + 1]));
      if (const ItemId other = others[(site * others.size() / sites.size() + below(2)) % others.size()]; below(3) != 0)
        entries.push_back(cover.item(other).primary ? Entry::weighted(other, (1 + below(3)) * unit)
                          : below(8) == 0           ? Entry::weighted(other)
                                                    : Entry::colored(other, 1 + below(2) * (1 + seed % 40)));
      cover.add_option(entries);
      if (below(10) == 0) cover.add_option(entries);
    }
  }
  return seed % 2 == 0 ? cover : shuffled(cover, seed);
}

Cover compiled_board(int seed, int dominoes) {
  Module module =
      lower(random_puzzle(seed, {.dominoes = dominoes, .top = 6, .extra_rules = seed % 2 == 0, .solvable = true}));
  run_passes(module, parse_pipeline("default"));
  return module.cover;
}

TEST(Bidirectional, AgreesWithBruteForce) {
  int solvable = 0;
  for (int seed = 0; seed < 3000; ++seed) {
    const Cover cover =
        seed % 4 == 0 ? packable_cover(seed / 4, 4 + seed % 9) : cover_with_pieces(seed, 1 + seed % 3, 3);
    const std::optional<Outcome> outcome =
        met_in_the_middle(cover, {.memory = seed % 2 == 0 ? kDefaultMemory : 60, .budget_scale = kTinyBudgets});
    if (!outcome) continue;
    ASSERT_EQ(outcome->count.to_uint64(), brute_force(cover).size()) << "seed " << seed;
    ASSERT_EQ(outcome->status, outcome->count == 0 ? Status::unsolvable : Status::solved) << "seed " << seed;
    if (seed % 2 == 0) expect_listed(cover, brute_force(cover));
    solvable += outcome->count > 1 ? 1 : 0;
  }
  EXPECT_GE(solvable, 700);
}

TEST(Bidirectional, AgreesWithBruteForceOnPuzzles) {
  int compared = 0;
  for (int seed = 0; seed < 600; ++seed) {
    Module module = lower(random_puzzle(seed, {.dominoes = 1 + seed % 5, .top = 2 + seed % 5}));
    run_passes(module, parse_pipeline(std::array{"default", "none", "classic"}[seed % 3]));
    const std::optional<Outcome> outcome = met_in_the_middle(module.cover);
    if (!outcome) continue;
    ASSERT_EQ(outcome->count.to_uint64(), brute_force(*module.board).size()) << "seed " << seed;
    expect_listed(module.cover, brute_force(*module.board));
    ++compared;
  }
  EXPECT_GE(compared, 350);
}

// Past 16 pieces, some are high bits.
TEST_P(EachKernel, MeetingInTheMiddleAgreesWithDepthFirstSearchInAnyMemoryAndOnAnyThreads) {
  int compared = 0;
  int repeated = 0;
  for (int seed = 0; seed < 150; ++seed) {
    const Cover cover = seed % 3 == 0 ? compiled_board(seed, 7 + seed % 5) : cover_with_pieces(seed, 6 + seed % 23, 4);
    const std::optional<Outcome> whole = met_in_the_middle(cover, {}, GetParam());
    if (!whole) continue;
    const Count expected = search_bitset(cover, {.task = Task::count}).count;
    ASSERT_EQ(whole->count.to_string(), expected.to_string()) << "seed " << seed;
    const Request cramped{.threads = seed % 4 == 0 ? 3U : 1U, .memory = 1500, .budget_scale = 1e-3};
    const std::optional<Outcome> parts = met_in_the_middle(cover, cramped, GetParam());
    ASSERT_EQ(parts.value_or(*whole).count.to_string(), expected.to_string()) << "seed " << seed;
    compared += expected > 20 ? 1 : 0;
    repeated += parts && parts->nodes > whole->nodes + whole->nodes / 4 ? 1 : 0;
  }
  EXPECT_GE(compared, 60);
  EXPECT_GE(repeated, 10);
}

std::optional<Diagram> diagram_by(const Engines& engines, const Cover& cover, std::size_t memory = kDefaultMemory) {
  const Request request{.task = Task::enumerate, .memory = memory};
  Lineup lineup(engines, cover, request);
  const Contest contest = lineup.run(request);
  if (contest.leader == nullptr) return std::nullopt;
  std::optional<Diagram> diagram = contest.leader->take_diagram();
  diagram.value().count_paths(cover.option_id_count());
  return diagram;
}

TEST(Bidirectional, ItsDiagramHoldsEachOptionAsOftenAsThatOfDepthFirstSearch) {
  int compared = 0;
  int refused = 0;
  for (int seed = 0; seed < 120; ++seed) {
    const Cover cover = seed % 3 == 0 ? compiled_board(seed, 7 + seed % 5) : cover_with_pieces(seed, 6 + seed % 23, 4);
    const std::optional<Diagram> diagram = diagram_by({.bidirectional = true}, cover);
    if (!diagram) continue;
    ASSERT_TRUE(diagram->option_counts() == diagram_by({.bitset = true}, cover).value().option_counts())
        << "seed " << seed;
    // Every node lies on a path from the root.
    std::vector<bool> reached(diagram->node_count());
    reached[Diagram::kReject] = reached[Diagram::kAccept] = reached[diagram->root()] = true;
    for (std::size_t node = diagram->node_count(); node-- > 0;) {
      ASSERT_TRUE(reached[node]) << "seed " << seed;
      for (const Diagram::Arc arc : diagram->arcs(Diagram::NodeId(node))) reached[arc.next] = true;
    }
    compared += diagram->count() > 20 ? 1 : 0;
    refused += diagram_by({.bidirectional = true}, cover, 20'000) ? 0 : 1;
  }
  EXPECT_GE(compared, 50);
  EXPECT_GE(refused, 10);
}

TEST(Bidirectional, ShardsAddUpInAnyMemory) {
  int shared = 0;
  for (int seed = 0; seed < 24; ++seed) {
    const Cover cover = seed % 2 == 0 ? compiled_board(seed / 2, 11) : cover_with_pieces(seed, 10 + seed % 11, 5);
    const std::optional<Outcome> whole = met_in_the_middle(cover);
    if (!whole) continue;
    const std::uint64_t shards = std::array{2, 3, 8, 13}[seed / 2 % 4];
    Count total;
    int busy = 0;
    for (std::uint64_t index = 1; index <= shards; ++index) {
      const Split split = split_of({index, shards});
      const Count own = met_in_the_middle(cover, {.threads = index % 3 == 0 ? 2U : 1U,
                                                  .memory = index % 2 == 0 ? 2000 : kDefaultMemory,
                                                  .budget_scale = 1e-3,
                                                  .split = &split})
                            .value()
                            .count;
      total += own;
      busy += own != 0 ? 1 : 0;
    }
    ASSERT_EQ(total.to_string(), whole->count.to_string()) << "seed " << seed;
    shared += busy > 1 ? 1 : 0;
  }
  EXPECT_GE(shared, 10);
}

TEST(Bidirectional, CountsPast64BitsAndRetiresBeforeAStateCouldOverflow) {
  Cover derangements;
  for (int item = 0; item < 42; ++item) derangements.add_primary();
  for (int from = 0; from < 21; ++from)
    for (int to = 0; to < 21; ++to)
      if (from != to) derangements.add_option({{Entry::weighted(ItemId(from)), Entry::weighted(ItemId(21 + to))}});
  for (const std::size_t memory : {kDefaultMemory, std::size_t{2} << 20})
    EXPECT_EQ(met_in_the_middle(derangements, {.threads = 2, .memory = memory}).value().count.to_string(),
              "18795307255050944540");

  int answered = 0;
  for (int colors = 1; colors <= 16; ++colors) {
    const std::optional<Outcome> outcome = met_in_the_middle(tilings(7, 8, colors));
    if (!outcome) continue;
    EXPECT_EQ(outcome->count.to_string(), (power(colors, 28) * 1'292'697).to_string());
    ++answered;
  }
  EXPECT_GE(answered, 3);
  EXPECT_LT(answered, 16);
}

TEST(Bidirectional, IgnoresOnlyTheItemsThatPassesHaveImplied) {
  Module module = lower(random_puzzle(3, {.dominoes = 9, .top = 6, .extra_rules = false, .solvable = true}));
  const std::size_t lowered = module.cover.item_count();
  run_passes(module, parse_pipeline("default"));
  ASSERT_GT(module.cover.item_count(), lowered);
  EXPECT_EQ(module.cover.implied_items(), std::pair(lowered, module.cover.item_count()));

  Cover narrowed = module.cover;
  const ItemId few = narrowed.add_primary(0, 2);
  for (const OptionId option : narrowed.options())
    if (option % 3 == 0) narrowed.extend_option(option, Entry::weighted(few));
  const Count expected = search_mccw(narrowed, {.task = Task::count}).count;
  EXPECT_LT(expected, search_mccw(module.cover, {.task = Task::count}).count);
  EXPECT_EQ(met_in_the_middle(narrowed).value().count.to_string(), expected.to_string());

  // A new option has no weight on the implied items, so they may now rule out a solution of the others.
  narrowed.add_option({{Entry::weighted(few)}});
  EXPECT_FALSE(narrowed.is_implied(lowered));
}

TEST(Bidirectional, HeedsAnImpliedItemThatADumpHasChanged) {
  // A dump lists secondary items last, so an equals region changes the numbers of the implied ones.
  Module module;
  for (int seed = 0; std::ranges::count(module.roles, ItemRole::Type::equal, &ItemRole::type) == 0; ++seed)
    module = lower(random_puzzle(seed, {.dominoes = 9, .top = 6, .extra_rules = false, .solvable = true}));
  run_passes(module, parse_pipeline("default"));
  const Module unchanged = read_dump_with_implied(print_dump(module)).module;
  for (const ItemId item : module.cover.item_ids())
    EXPECT_EQ(unchanged.cover.is_implied(unchanged.find_item(module.roles[item]).value()),
              module.cover.is_implied(item));

  const Count whole = search_mccw(module.cover, {.task = Task::count}).count;
  int changed = 0;
  for (const OptionId option : module.cover.options()) {
    Module edited = module;
    Entry& last = edited.cover.entries_to_edit(option).back();
    if (option % 8 != 0 || !module.cover.is_implied(last.item)) continue;
    ++last.amount;
    const Cover read = read_dump_with_implied(print_dump(edited)).module.cover;
    EXPECT_EQ(read.implied_items().first, read.implied_items().second);
    changed += search_mccw(read, {.task = Task::count}).count != whole ? 1 : 0;
  }
  EXPECT_GT(changed, 0);
}

TEST(Bidirectional, TakesABoardsDominoesForItsPiecesInAnyOrder) {
  int found = 0;
  for (int seed = 0; seed < 40; ++seed) {
    const Cover cover = shuffled(
        lower(random_puzzle(seed, {.dominoes = 12, .top = 8, .extra_rules = false, .solvable = true})).cover, seed);
    const std::optional<bidirectional::Relaxation> relaxation =
        bidirectional::Relaxation::of(Survey(cover, Twins::merged), Twins::merged);
    // A board has fewer than two edges for each cell.
    found += relaxation && relaxation->depth == 12 && relaxation->placements.size() < 48 ? 1 : 0;
  }
  EXPECT_GE(found, 38);
}

}  // namespace
}  // namespace pips::testing
