#pragma once

#include <gtest/gtest.h>

#include <filesystem>

#include "backends/auto/auto.h"
#include "backends/registry.h"
#include "tests/support/brute_force.h"
#include "tests/support/run_pips.h"

// What every backend owes its caller, built in or not.
namespace pips::testing {

// For Request::budget_scale: a cover that brute force can check then meets every strategy, and every change of one.
inline constexpr double kTinyBudgets = 1e-4;

// Some engines on tiny budgets. It throws if they all give up.
inline Backend backend_of(const Engines& engines, unsigned threads = 1, std::size_t memory = kDefaultMemory) {
  return {"engines", "", [=](const Module& module, Request request) {
            request.threads = threads;
            request.budget_scale = kTinyBudgets;
            if (request.task == Task::count) request.memory = memory;
            return try_search_with(engines, module.cover, request).value();
          }};
}

inline Module bare_module(Cover cover) {
  Module module;
  module.cover = std::move(cover);
  return module;
}

// Solutions are easy to find, and no method can count them all: 60 different dominoes, and sums across the board.
inline Puzzle endless_puzzle() {
  Puzzle puzzle;
  for (int high = 0; puzzle.dominoes.size() < 60; ++high)
    for (int low = 0; low <= high && puzzle.dominoes.size() < 60; ++low) puzzle.dominoes.push_back({high, low});
  for (int column = 0; column < 12; ++column) {
    puzzle.regions.push_back({default_region_name(column), Rule::less, 95, {}});
    for (int row = 0; row < 10; ++row) puzzle.regions.back().cells.push_back({row, column});
  }
  return puzzle;
}

// As a position does, which even the backends that model the board must keep to.
inline void rule_out_one_placement(Module& module, SolutionSet& solutions) {
  if (solutions.empty() || solutions.begin()->empty()) return;
  const OptionId option(solutions.begin()->front());
  module.cover.remove(option);
  std::erase_if(solutions,
                [&](const OptionList& options) { return std::ranges::binary_search(options, option.value); });
}

// Returns the path of the new executable.
inline std::string write_script(const Sandbox& sandbox, std::string_view name, const std::string& commands) {
  sandbox.write(name, "#!/bin/sh\n" + commands + '\n');
  std::filesystem::permissions(sandbox.path(name), std::filesystem::perms::owner_all);
  return sandbox.path(name);
}

inline std::string backend_test_name(const ::testing::TestParamInfo<std::string>& info) {
  std::string name = info.param;
  std::ranges::replace_if(
      name, [](unsigned char letter) { return std::isalnum(letter) == 0; }, '_');
  return name;
}

inline void expect_right_answers(const Backend& backend, const Module& module, const SolutionSet& expected) {
  const Status status = expected.empty() ? Status::unsolvable : Status::solved;
  const Outcome first = backend.search(module, {.task = Task::first});
  EXPECT_EQ(first.status, status);
  EXPECT_EQ(first.count.to_uint64(), expected.empty() ? 0U : 1U);
  EXPECT_TRUE(expected.empty() || expected.contains(sorted_options(first.solution)));

  const Outcome counted = backend.search(module, {.task = Task::count});
  EXPECT_EQ(counted.status, status);
  EXPECT_EQ(counted.count.to_uint64(), expected.size());

  SolutionSet found;
  const Outcome listed = backend.search(module, {.task = Task::enumerate, .sink = collect_into(found)});
  EXPECT_EQ(listed.status, status);
  EXPECT_EQ(listed.count.to_uint64(), expected.size());
  EXPECT_EQ(found, expected);
}

// `each` queens in every row and column, and at most as many on a diagonal. A cache is of little help here, so the
// search is long on every engine.
inline Module crowded_queens(int size, int each) {
  Cover cover;
  for (int line = 0; line < 2 * size; ++line) cover.add_primary(each, each);
  for (int diagonal = 0; diagonal < 4 * size; ++diagonal) cover.add_item({0, each, each > 1});
  for (int row = 0; row < size; ++row)
    for (int column = 0; column < size; ++column)
      cover.add_option(
          {{Entry::weighted(ItemId(row)), Entry::weighted(ItemId(size + column)),
            Entry::weighted(ItemId(2 * size + row + column)), Entry::weighted(ItemId(5 * size + row - column))}});
  return bare_module(std::move(cover));
}

inline void expect_limits_kept(const Backend& backend, const Module& module, const SolutionSet& expected) {
  const Outcome within = backend.search(module, {.task = Task::count, .limit = expected.size() + 1});
  EXPECT_EQ(within.status, expected.empty() ? Status::unsolvable : Status::solved);
  EXPECT_EQ(within.count.to_uint64(), expected.size());
  if (expected.size() < 2) return;

  const std::uint64_t limit = expected.size() / 2;
  SolutionSet found;
  std::uint64_t seen = 0;
  const Sink until_limit = [&](std::span<const OptionId>) { return ++seen < limit; };
  for (const Request& request : {Request{.task = Task::count, .limit = limit},
                                 Request{.task = Task::enumerate, .sink = collect_into(found), .limit = limit},
                                 Request{.task = Task::enumerate, .sink = until_limit}}) {
    const Outcome outcome = backend.search(module, request);
    EXPECT_EQ(outcome.status, Status::limit);
    EXPECT_EQ(outcome.count.to_uint64(), limit);
  }
  EXPECT_EQ(seen, limit);
  EXPECT_EQ(found.size(), limit);
  EXPECT_TRUE(std::ranges::includes(expected, found));
}

}  // namespace pips::testing
