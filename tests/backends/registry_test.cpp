// Holds every built-in backend against brute force.
#include "backends/registry.h"

#include <gmock/gmock.h>

#include <random>

#include "frontend/lower.h"
#include "ir/support/error.h"
#include "passes/pipeline.h"
#include "tests/support/backend_checks.h"
#include "tests/support/random_instances.h"

namespace pips::testing {
namespace {

std::vector<std::string> built_in_backends() {
  std::vector<std::string> names{"backtrack:region", "backtrack:first+forward"};
  for (const Backend& backend : all_backends())
    if (!backend.outside) names.push_back(backend.name);
  return names;
}

std::string random_pass_list(std::uint64_t seed) {
  if (seed % 4 == 0) return "default";
  std::mt19937_64 random(seed);
  std::string list = "none";
  for (auto count = random() % 6; count > 0; --count)
    (list += ',') += all_passes()[random() % all_passes().size()].name;
  return list;
}

struct SolvedInstance {
  std::string label;
  Module module;
  SolutionSet solutions;
};

// Brute force is slow, so the backends share its answers.
const std::vector<SolvedInstance>& solved_instances() {
  static const auto instances = [] {
    std::vector<SolvedInstance> made;
    for (std::uint64_t seed = 0; seed < 500; ++seed) {
      Module module = bare_module(random_cover(seed, 6 + seed % 10));
      made.push_back({"cover " + std::to_string(seed), module, brute_force(module.cover)});
    }
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
      Module module = lower(random_puzzle(seed, {.dominoes = static_cast<int>(1 + seed % 5)}));
      const std::string passes = random_pass_list(seed);
      run_passes(module, parse_pipeline(passes));
      SolutionSet solutions = brute_force(*module.board);
      if (seed % 7 == 0) rule_out_one_placement(module, solutions);
      made.push_back({"puzzle " + std::to_string(seed) + " after " + passes, module, solutions});
    }
    return made;
  }();
  return instances;
}

class BuiltInBackend : public ::testing::TestWithParam<std::string> {
 protected:
  const Backend backend = find_backend(GetParam());
};

TEST_P(BuiltInBackend, AgreesWithBruteForce) {
  for (const SolvedInstance& instance : solved_instances()) {
    if (backend.needs_board && !instance.module.board) continue;
    SCOPED_TRACE(instance.label);
    expect_right_answers(backend, instance.module, instance.solutions);
    expect_limits_kept(backend, instance.module, instance.solutions);
    if (HasFailure()) return;
  }
}

TEST_P(BuiltInBackend, StopsAtADeadlineWithoutClaimingThereIsNoSolution) {
  const Module module = lower(endless_puzzle());
  const Outcome outcome =
      backend.search(module, {.task = Task::count, .stop = {.deadline = Clock::now() + std::chrono::milliseconds(5)}});
  EXPECT_EQ(outcome.status, Status::stopped);
}

TEST_P(BuiltInBackend, StopsWhenInterruptedAndCountsWhatItFound) {
  if (backend.name == "frontier" || backend.name == "cdcl") GTEST_SKIP() << "it lists only once it has them all";
  std::atomic<bool> interrupt = false;
  std::uint64_t seen = 0;
  const Sink sink = [&](std::span<const OptionId>) {
    interrupt = ++seen >= 3;
    return true;
  };
  const Outcome outcome = backend.search(lower(endless_puzzle()),
                                         {.task = Task::enumerate, .sink = sink, .stop = {std::nullopt, &interrupt}});
  EXPECT_EQ(outcome.status, Status::stopped);
  EXPECT_GE(seen, 3U);
  EXPECT_EQ(outcome.count.to_uint64(), seen);
}

INSTANTIATE_TEST_SUITE_P(Registry, BuiltInBackend, ::testing::ValuesIn(built_in_backends()), backend_test_name);

TEST(Registry, OffersTheNearestName) {
  using ::testing::HasSubstr;
  using ::testing::ThrowsMessage;
  EXPECT_THAT([] { find_backend("mcw"); }, ThrowsMessage<InputError>(HasSubstr("mcc")));
  EXPECT_THAT([] { find_backend("backtrack:fewst"); }, ThrowsMessage<InputError>(HasSubstr("fewest")));
}

TEST(Registry, ABoardBackendRefusesABareCover) {
  EXPECT_THROW(find_backend("backtrack").search(bare_module(random_cover(1)), {}), InputError);
}

}  // namespace
}  // namespace pips::testing
