// Runs CaDiCaL and CBC on the exports. One that is not installed is skipped, unless PIPS_REQUIRE_SOLVERS is set.
#include <gmock/gmock.h>

#include <cstdlib>
#include <random>

#include "backends/outside/child_process.h"
#include "frontend/lower.h"
#include "ir/dump.h"
#include "ir/export/exporters.h"
#include "ir/open_bounds.h"
#include "ir/support/format.h"
#include "passes/pipeline.h"
#include "tests/support/backend_checks.h"
#include "tests/support/random_instances.h"
#include "tests/support/run_pips.h"

namespace pips::testing {
namespace {

class ExportedToSolver : public ::testing::Test {
 protected:
  bool find(const std::string& name) {
    program = find_program(name).value_or("");
    EXPECT_TRUE(!program.empty() || std::getenv("PIPS_REQUIRE_SOLVERS") == nullptr) << name << " is not installed";
    return !program.empty();
  }

  // Few solutions each, since every one costs a process.
  static std::vector<Module> small_modules() {
    std::vector<Module> modules;
    for (std::uint64_t seed = 0; seed < 40; ++seed) modules.push_back(bare_module(random_cover(seed, seed % 9)));
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
      modules.push_back(lower(random_puzzle(seed, {.dominoes = 3, .solvable = true})));
      if (seed % 2 == 0) run_passes(modules.back(), parse_pipeline("default"));
    }
    return modules;
  }

  static std::vector<OptionId> live_options(const Cover& cover) {
    std::vector<OptionId> options;
    for (const OptionId option : cover.options()) options.push_back(option);
    return options;
  }

  // Rules out each model over all of its variables, so that a second model of one solution would show.
  std::vector<std::vector<std::uint32_t>> models_of(const Cover& cover) const {
    const std::vector<OptionId> options = live_options(cover);
    std::vector<std::vector<std::uint32_t>> models;
    for (std::string cnf = write_cnf(cover); models.size() < 1000; cnf += "0\n") {
      // Only the first run holds the header to its word.
      const std::string output = run_child({program, {"-q", models.empty() ? "--strict" : "-f"}, cnf}).output;
      if (output.starts_with("s UNSATISFIABLE")) break;
      EXPECT_THAT(output, ::testing::StartsWith("s SATISFIABLE")) << cnf;
      models.emplace_back();
      for (std::string_view rest = output; !rest.empty();) {
        const std::int64_t literal = parse_integer(take_word(rest)).value_or(0);
        if (literal != 0) cnf += format("{} ", -literal);
        if (literal > 0 && literal <= std::ssize(options)) models.back().push_back(options[literal - 1]);
      }
    }
    std::ranges::sort(models);
    return models;
  }

  void expect_one_model_each(const Cover& cover) const {
    std::vector<std::vector<std::uint32_t>> expected;
    for (const auto& solution : brute_force(cover)) expected.emplace_back(solution.begin(), solution.end());
    std::ranges::sort(expected);
    EXPECT_EQ(models_of(cover), expected) << print_dump(bare_module(cover));
  }

  std::optional<std::vector<OptionId>> optimum_of(const Module& module) const {
    sandbox.write("model.lp", write_lp(module));
    run_child({program, {sandbox.path("model.lp"), "solve", "solution", sandbox.path("answer")}});
    const std::string answer = sandbox.read("answer");
    if (answer.find("nfeasible") != std::string::npos) return std::nullopt;
    EXPECT_THAT(answer, ::testing::StartsWith("Optimal"));
    const std::vector<OptionId> options = live_options(module.cover);
    std::vector<OptionId> chosen;
    for (std::string_view rest = answer; !rest.empty();) {
      std::string_view word = take_word(rest);
      const std::size_t variable = take_prefix(word, "x") ? parse_integer(word).value() : 0;
      if (variable > 0 && variable <= options.size() && std::stod(std::string(take_word(rest))) > 0.5)
        chosen.push_back(options[variable - 1]);
    }
    return chosen;
  }

  std::filesystem::path program;
  Sandbox sandbox;
};

TEST_F(ExportedToSolver, CnfHasOneModelForEachSolution) {
  if (!find("cadical")) GTEST_SKIP();
  for (const Module& module : small_modules())
    if (brute_force(module.cover).size() <= 30) expect_one_model_each(module.cover);
}

TEST_F(ExportedToSolver, SoHasACnfThatAddsLargeWeights) {
  if (!find("cadical")) GTEST_SKIP();
  std::mt19937_64 random(1);
  for (int trial = 0; trial < 12; ++trial) {
    std::vector<std::uint64_t> weights(7);
    for (std::uint64_t& weight : weights) weight = 1 + random() % 100'000'000;
    // Both bounds are totals that can be met, or one off them.
    const auto [low, high] =
        std::minmax({weights[0] + weights[1] + trial % 2, weights[0] + weights[2] - trial / 2 % 2});
    std::string text = format("w[{}:{}]\n", low, high);
    for (const std::uint64_t weight : weights) text += format("w={}\n", weight);
    expect_one_model_each(parse_dump(text).module.cover);
  }
}

TEST_F(ExportedToSolver, LpIsFeasibleJustWhenTheCoverIs) {
  if (!find("cbc")) GTEST_SKIP();
  for (const Module& module : small_modules()) {
    const std::optional<std::vector<OptionId>> chosen = optimum_of(module);
    EXPECT_EQ(chosen.has_value(), !brute_force(module.cover).empty()) << print_dump(module);
    EXPECT_TRUE(!chosen || is_solution(module.cover, *chosen)) << print_dump(module);
  }
}

TEST_F(ExportedToSolver, LpFindsTheCheapestCover) {
  if (!find("cbc")) GTEST_SKIP();
  const Module module = parse_dlx("a b c\na |4\nb |4\nc |4\na b |9\nb c |7\na b c |12").module;
  EXPECT_EQ(optimum_of(module), (std::vector{OptionId(0), OptionId(4)}));
}

}  // namespace
}  // namespace pips::testing
