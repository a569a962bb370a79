// Every pass has two dumps in golden/: PASS.fires.mccw, which it must turn into PASS.fires.expected, and
// PASS.keeps.mccw, a near miss that it must leave alone. To make an expected file, run this and read the result:
//
//   pips opt PASS.fires.mccw --passes PASS --diff -o - > PASS.fires.expected 2>&1
#include <gtest/gtest.h>

#include <filesystem>

#include "frontend/read_dump.h"
#include "ir/support/format.h"
#include "pips/files.h"
#include "tests/support/brute_force.h"
#include "tests/support/run_pips.h"
#include "tools/render/inspect/trace_text.h"

namespace pips::testing {
namespace {

std::string read_golden(const Pass& pass, std::string_view suffix) {
  const std::string path = source_path(format("tests/passes/golden/{}.{}", pass.name, suffix));
  if (!std::filesystem::exists(path)) throw std::runtime_error("every pass needs golden tests: add " + path);
  return read_file(path);
}

Trace run_on_golden(const Pass& pass, std::string_view suffix) {
  return trace_passes(read_dump(read_golden(pass, suffix)).module, {{.passes = {&pass}}},
                      {.reasons = true, .verify_each = true});
}

TEST(Golden, EveryPassFiresWhereItShould) {
  for (const Pass& pass : all_passes()) {
    SCOPED_TRACE(pass.name);
    const Trace trace = run_on_golden(pass, "fires.mccw");
    EXPECT_TRUE(trace.steps.at(0).changed());
    EXPECT_EQ(print_dump(trace.after) + print_diff(trace), read_golden(pass, "fires.expected"));
    EXPECT_FALSE(brute_force(trace.before.cover).empty());
    EXPECT_EQ(brute_force(trace.after.cover), brute_force(trace.before.cover));
  }
}

TEST(Golden, NoPassFiresWhereItMustNot) {
  for (const Pass& pass : all_passes()) {
    const Trace trace = run_on_golden(pass, "keeps.mccw");
    EXPECT_GT(trace.before.cover.options().size(), 0U) << pass.name;
    EXPECT_EQ(print_dump(trace.after), print_dump(trace.before)) << pass.name;
  }
}

TEST(Golden, EveryPassHasASectionInTheManual) {
  const std::string manual = read_file(source_path("docs/passes.md"));
  for (const Pass& pass : all_passes())
    EXPECT_NE(manual.find(format("### `{}`", pass.name)), std::string::npos) << pass.name;
}

}  // namespace
}  // namespace pips::testing
