#include <gtest/gtest.h>

#include "frontend/lower.h"
#include "ir/dump.h"
#include "passes/pipeline.h"
#include "tests/support/random_instances.h"

namespace pips::testing {
namespace {

// A pass that runs alone remembers nothing, and so skips nothing.
TEST(PassContext, SkippingWhatHasNotChangedLosesNoRemoval) {
  const Pipeline repeat = parse_pipeline("repeat:cell-bounds+cell-values+tray-bounds+scarcity+forced+matching");
  for (int seed = 0; seed < 200; ++seed) {
    const bool several_blocks = seed % 40 == 0;
    const Puzzle puzzle = random_puzzle(
        seed, {.dominoes = several_blocks ? 50 : 3 + seed % 10, .top = several_blocks ? 12 : 6, .solvable = true});
    Module together = lower(puzzle);
    Module apart = together;
    run_passes(together, repeat);
    for (bool changed = true; changed;) {
      changed = false;
      for (const Pass* pass : repeat.front().passes) changed |= run_passes(apart, {{.passes = {pass}}});
    }
    ASSERT_TRUE(print_dump(together) == print_dump(apart)) << "seed " << seed;
  }
}

}  // namespace
}  // namespace pips::testing
