#include "ir/export/exporters.h"

#include <gmock/gmock.h>

#include <array>

#include "frontend/lower.h"
#include "ir/dump.h"
#include "ir/support/text.h"
#include "tests/support/backend_checks.h"
#include "tests/support/random_instances.h"
#include "tests/support/run_pips.h"

namespace pips::testing {
namespace {

// Reads the text back and tries every assignment.
std::size_t count_opb_solutions(const std::string& text) {
  std::size_t count = 0;
  const int variables = std::stoi(text.substr(text.find('=') + 1));
  std::vector<std::pair<std::vector<std::array<int, 2>>, std::pair<bool, std::int64_t>>> constraints;
  for (std::string_view line : split(text, '\n')) {
    if (line.empty() || line[0] == '*') continue;
    auto& [terms, bound] = constraints.emplace_back();
    std::string word(take_word(line));
    for (; word.back() != '='; word = take_word(line))
      terms.push_back({std::stoi(word), std::stoi(std::string(take_word(line).substr(1))) - 1});
    bound = {word == "=", std::stoll(std::string(line))};
  }
  for (std::uint64_t values = 0; values < bit(variables); ++values) {
    count += std::ranges::all_of(constraints, [&](const auto& constraint) {
      std::int64_t sum = 0;
      for (const auto [coefficient, variable] : constraint.first)
        sum += (values & bit(variable)) != 0 ? coefficient : 0;
      return constraint.second.first ? sum == constraint.second.second : sum >= constraint.second.second;
    });
  }
  return count;
}

void expect_dlx_counts(const Module& module, std::size_t expected) {
  const std::string text = write_dlx(module);
  ASSERT_TRUE(text.ends_with('\n'));
  const Module read = parse_dlx(text).module;
  for (const std::string& name : read.names.items) EXPECT_LE(name.size(), 8U) << name;
  for (const std::string& name : read.names.colors) EXPECT_EQ(name.size(), 1U) << name;
  for (const ItemId item : read.cover.item_ids()) EXPECT_GE(read.cover.item(item).high, 1);
  EXPECT_EQ(find_backend("mccw").search(read, {.task = Task::count}).count.to_uint64(), expected) << text;
}

TEST(Exporters, OpbHasTheCoversCount) {
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    const Cover cover = random_cover(seed, 1 + seed % 7);
    ASSERT_EQ(count_opb_solutions(write_opb(cover)), brute_force(cover).size()) << seed;
  }
}

TEST(Exporters, DlxHasTheSameCountWithinKnuthsLimits) {
  for (std::uint64_t seed = 0; seed < 100 && !HasFailure(); ++seed) {
    const Cover cover = random_cover(seed, 10);
    expect_dlx_counts(bare_module(cover), brute_force(cover).size());
    const Module module = lower(random_puzzle(seed, {.dominoes = 3}));
    expect_dlx_counts(module, brute_force(*module.board).size());
  }
}

TEST(Exporters, DlxKeepsHundredsOfColorsAndLongNamesApart) {
  std::string dump = "a_very_long_name a_very_long_nose #1 | shade\n#1\n";
  for (int color = 0; color < 200; ++color)
    for (const std::string name : {"a_very_long_name", "a_very_long_nose"})
      dump += name + " shade:c" + std::to_string(color) + '\n';
  expect_dlx_counts(parse_dump(dump).module, 200);
}

TEST(Exporters, DlxKeepsWhatKnuthCouldReadAlready) {
  const std::string text = "A 2:3|B | X\nA B X:q\nB X:q\nB X\n";
  EXPECT_EQ(write_dlx(parse_dlx(text).module), text);
}

TEST(Exporters, DlxKeepsCosts) {
  const std::string text = "A 2|B | X\nA B X:q |7\nB X:q |0\nB X |5000000000\n";
  EXPECT_EQ(write_dlx(parse_dlx(text).module), text);
  expect_dlx_counts(parse_dump("a cost[0:]\na cost=3\ncost=2").module, 2);
}

TEST(Exporters, OpbHasTheCompetitionsHeader) {
  // The largest row is 5 x1 + 6 x2 >= 5, whose numbers make 16.
  EXPECT_THAT(write_opb(parse_dump("a w[5:]\na w=5\na w=6").module.cover),
              ::testing::StartsWith("* #variable= 2 #constraint= 2 #equal= 1 intsize= 5\n"));
}

TEST(Exporters, CompileTakesTheFormatFromTheFlagOrTheExtension) {
  using ::testing::HasSubstr;
  const Sandbox sandbox;
  const std::string compile = "pips compile docs/examples/small.pips ";
  EXPECT_THAT(sandbox.run(compile + "--to smt2").out, HasSubstr("(check-sat)"));
  EXPECT_THAT(sandbox.run(compile + "--to minizinc").out, HasSubstr("direction"));
  EXPECT_THAT(sandbox.run(compile + "-o out/x.OPB && cat out/x.OPB").out, HasSubstr("#variable="));
  EXPECT_EQ(sandbox.run(compile + "-o out/small.dlx && pips count out/small.dlx").out,
            sandbox.run("pips count docs/examples/small.pips").out);
  const Ran bare = sandbox.run("pips compile - --to minizinc", "a\na\n");
  EXPECT_EQ(bare.status, 2);
  EXPECT_THAT(bare.err, HasSubstr("bare cover"));
}

}  // namespace
}  // namespace pips::testing
