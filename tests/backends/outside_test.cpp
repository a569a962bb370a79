// Runs each outside solver for real. One that is not installed is skipped, unless PIPS_REQUIRE_SOLVERS is set.
#include <gtest/gtest.h>

#include <cstdlib>

#include "frontend/lower.h"
#include "passes/pipeline.h"
#include "tests/support/backend_checks.h"
#include "tests/support/random_instances.h"

namespace pips::testing {
namespace {

std::vector<std::string> outside_backends() {
  std::vector<std::string> names;
  for (const Backend& backend : all_backends())
    if (backend.outside) names.push_back(backend.name);
  return names;
}

// Each run starts a process, so the usual sample is small. PIPS_SOLVER_SEEDS asks for a larger one.
std::uint64_t solver_seeds() {
  const char* setting = std::getenv("PIPS_SOLVER_SEEDS");
  return setting != nullptr ? std::stoull(setting) : 4;
}

class OutsideBackend : public ::testing::TestWithParam<std::string> {
 protected:
  void SetUp() override {
    if (backend.outside->version()) return;
    ASSERT_EQ(std::getenv("PIPS_REQUIRE_SOLVERS"), nullptr) << "not installed: " << backend.outside->how_to_get;
    GTEST_SKIP() << "not installed: " << backend.outside->how_to_get;
  }

  void expect_listed(const Module& module, const SolutionSet& expected) const {
    SolutionSet found;
    const Outcome outcome = backend.search(module, {.task = Task::enumerate, .sink = collect_into(found)});
    EXPECT_EQ(outcome.status, expected.empty() ? Status::unsolvable : Status::solved);
    EXPECT_EQ(found, expected);
    EXPECT_GT(outcome.startup.count(), 0);
  }

  const Backend backend = find_backend(GetParam());
};

TEST_P(OutsideBackend, CountsDoublesIdenticalDominoesAndColorsOnce) {
  const Module module = lower(Puzzle{{{1, 2}, {2, 1}, {2, 2}},
                                     {{"A", Rule::equals, 0, {{0, 0}, {1, 0}}},
                                      {"B", Rule::product, 2, {{0, 1}, {0, 2}}},
                                      {"", Rule::empty, 0, {{1, 1}, {1, 2}}}}});
  const SolutionSet expected = brute_force(*module.board);
  ASSERT_GT(expected.size(), 3U);
  expect_right_answers(backend, module, expected);
  const Outcome limited = backend.search(module, {.task = Task::count, .limit = 2});
  EXPECT_EQ(limited.status, Status::limit);
  EXPECT_EQ(limited.count.to_uint64(), 2U);
}

TEST_P(OutsideBackend, AgreesWithBruteForce) {
  for (std::uint64_t seed = 0; seed < solver_seeds(); ++seed) {
    SCOPED_TRACE(seed);
    Module module = lower(random_puzzle(seed, {.dominoes = static_cast<int>(4 - seed % 4)}));
    SolutionSet expected = brute_force(*module.board);
    if (seed % 3 == 1) run_passes(module, parse_pipeline("default"));
    if (seed % 3 == 0) rule_out_one_placement(module, expected);
    expect_listed(module, expected);
    if (backend.needs_board) continue;
    const Cover cover = random_cover(seed, 9);
    expect_listed(bare_module(cover), brute_force(cover));
  }
}

TEST_P(OutsideBackend, IsEndedAtTheDeadline) {
  const Request request{.task = Task::count, .stop = {.deadline = Clock::now() + std::chrono::milliseconds(100)}};
  EXPECT_EQ(backend.search(lower(endless_puzzle()), request).status, Status::stopped);
}

INSTANTIATE_TEST_SUITE_P(Registry, OutsideBackend, ::testing::ValuesIn(outside_backends()), backend_test_name);

}  // namespace
}  // namespace pips::testing
