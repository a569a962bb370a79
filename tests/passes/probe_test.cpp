#include <gtest/gtest.h>

#include "frontend/lower.h"
#include "ir/tally.h"
#include "passes/pipeline.h"
#include "tests/support/brute_force.h"
#include "tests/support/random_instances.h"

namespace pips::testing {
namespace {

// The pass's definition, the slow way.
bool leaves_an_item_impossible(const Cover& cover, OptionId option) {
  Tally tally(cover);
  if (!tally.fits(option)) return true;
  tally.add(option);
  std::vector<std::int64_t> reach(cover.item_count());
  for (const OptionId other : cover.options())
    if (other == option || tally.fits(other))
      for (const Entry entry : cover.entries(other)) reach[entry.item] += entry.weight();
  for (const ItemId item : cover.item_ids())
    if (reach[item] < cover.item(item).low) return true;
  return false;
}

void expect_fixpoint_of_the_definition(Module module) {
  Cover expected = module.cover;
  for (std::size_t size = 0; std::exchange(size, expected.options().size()) != expected.options().size();)
    for (const OptionId option : expected.options())
      if (leaves_an_item_impossible(expected, option)) expected.remove(option);
  run_passes(module, parse_pipeline("repeat:probe"));
  for (const OptionId option : IdRange<OptionId>{expected.option_id_count()})
    ASSERT_EQ(module.cover.options().contains(option), expected.options().contains(option)) << "option " << option;
}

TEST(Probe, KeepsTheSolutionsOfAnyCover) {
  for (int seed = 0; seed < 1500; ++seed) {
    Module module;
    module.cover = random_cover(seed);
    const SolutionSet solutions = brute_force(module.cover);
    run_passes(module, parse_pipeline(seed % 2 == 0 ? "probe" : "repeat:probe"));
    ASSERT_EQ(brute_force(module.cover), solutions) << "seed " << seed;
  }
}

TEST(Probe, RemovesExactlyWhatItsDefinitionDoes) {
  for (int seed = 0; seed < 1500; ++seed) {
    SCOPED_TRACE(seed);
    Module module;
    module.cover = random_cover(seed);
    expect_fixpoint_of_the_definition(seed % 10 == 0 ? lower(random_puzzle(seed)) : module);
  }
}

// Every option is on one long column, where trying all pairs would take 10^10 steps.
TEST(Probe, FinishesALargeCoverWithACrowdedItem) {
  constexpr int kItems = 100'000;
  Module module;
  const ItemId crowded = module.cover.add_secondary();
  for (int index = 0; index < kItems; ++index) {
    const ItemId item = module.cover.add_primary();
    for (const Color color : {1, 2})
      if (index > 0 || color == 1) module.cover.add_option({{Entry::weighted(item), Entry::colored(crowded, color)}});
  }
  Module undecided = module;
  undecided.cover.add_option({{Entry::weighted(ItemId(1)), Entry::colored(crowded, 2)}});
  run_passes(module, parse_pipeline("probe"));
  EXPECT_EQ(module.cover.options().size(), std::size_t{kItems});
  EXPECT_FALSE(run_passes(undecided, parse_pipeline("probe")));
}

}  // namespace
}  // namespace pips::testing
