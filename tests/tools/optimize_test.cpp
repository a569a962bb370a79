#include "pips/optimize.h"

#include <gmock/gmock.h>

#include "ir/item_names.h"
#include "ir/support/format.h"
#include "ir/support/json.h"
#include "tests/support/brute_force.h"
#include "tests/support/random_instances.h"
#include "tests/support/run_pips.h"
#include "tools/lib/search/instance.h"

namespace pips::testing {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

void expect_ranks_on_every_item(const Instance& instance, const SolutionSet& solutions) {
  const Module module = module_of(instance);
  for (const ItemId item : module.cover.item_ids()) {
    if (!module.cover.item(item).primary) continue;
    std::vector<std::int64_t> totals;
    for (const OptionList& solution : solutions) {
      std::int64_t& total = totals.emplace_back();
      for (const std::uint32_t option : solution)
        for (const Entry entry : module.cover.entries(OptionId(option)))
          total += entry.item == item ? entry.weight() : 0;
    }
    std::ranges::sort(totals);
    for (const bool maximize : {false, true}) {
      const Optimum optimum = optimize(instance, {item_name(module, item), maximize, 3});
      std::vector<std::int64_t> found;
      for (const RankedSolution& solution : optimum.best) found.push_back(solution.objective);
      EXPECT_TRUE(optimum.proved());
      EXPECT_EQ(found, std::vector(totals.begin(), totals.begin() + std::min<std::size_t>(3, totals.size())));
      std::ranges::reverse(totals);
    }
  }
}

TEST(Optimize, KeepsTheBoundsOfAnyItemThroughThePasses) {
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    SCOPED_TRACE(seed);
    const Instance instance{.name = "cover",
                            .dump = std::make_shared<const Module>(Module{.cover = random_cover(seed)})};
    expect_ranks_on_every_item(instance, brute_force(instance.dump->cover));
  }
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    SCOPED_TRACE(seed);
    const Instance instance = make_instance(random_puzzle(seed));
    expect_ranks_on_every_item(instance, brute_force(*module_of(instance).board));
  }
}

TEST(Optimize, TheCommandReadsCostsPastTheLimitOfAWeight) {
  const std::string cover = "a b\na |4000000000000000001\nb |5\na b |4000000000000000007\n";
  EXPECT_THAT(run_shell("pips solve - --from dlx --minimize cost --json", cover).out,
              HasSubstr(R"("objective":"4000000000000000006","proved":true)"));
  const Ran ranked = run_shell("pips solve - --from dlx --maximize cost --limit 5 --json", cover);
  EXPECT_THAT(ranked.lines(),
              ElementsAre(HasSubstr(R"("objective":"4000000000000000007")"),
                          HasSubstr(R"("objective":"4000000000000000006")"), HasSubstr(R"("count":"2")")));
}

TEST(Optimize, TheCommandSolvesACrewScheduleAndRefusesBadUse) {
  EXPECT_THAT(run_shell("pips solve tests/cases/crew50.mccw --minimize cost").out,
              HasSubstr("the least cost is 32,947\n"));
  const auto refusal = [](const std::string& flags) {
    const Ran ran = run_shell("pips solve - --from mccw " + flags, "a | s\na s\n");
    EXPECT_EQ(ran.status, 2) << flags;
    return ran.err;
  };
  EXPECT_THAT(refusal("--minimize b"), HasSubstr("no item 'b'"));
  EXPECT_THAT(refusal("--minimize s"), HasSubstr("secondary"));
  EXPECT_THAT(refusal("--minimize a --maximize a"), HasSubstr("only one"));
  EXPECT_THAT(refusal("--minimize a --all"), HasSubstr("--limit"));
  EXPECT_EQ(run_shell("pips solve - --from mccw --minimize c", "a c[0:2]\na c=3\n").status, 1);
}

// An independent set in a random graph, for which the relaxation says next to nothing.
TEST(Optimize, ATimeoutGivesTheBestSoFarAsNotProved) {
  constexpr int kVertices = 400;
  std::mt19937_64 random(1);
  std::string cover = "size[0:] |";
  std::vector<std::string> options(kVertices, "\nsize");
  for (int edge = 0; edge < 5 * kVertices; ++edge) {
    const std::size_t one = random() % kVertices;
    for (std::string* text : {&cover, &options[one], &options[(one + 1 + random() % (kVertices - 1)) % kVertices]})
      *text += format(" e{}", edge);
  }
  for (const std::string& option : options) cover += option;
  const Ran ran = run_shell("pips solve - --from mccw --maximize size --timeout 1", cover);
  EXPECT_EQ(ran.status, 3);
  EXPECT_THAT(ran.out, AllOf(HasSubstr("the greatest size so far is"), HasSubstr("(not proved: timed out")));
}

}  // namespace
}  // namespace pips::testing
