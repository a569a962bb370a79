#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstdlib>

#include "ir/support/format.h"
#include "passes/pass.h"
#include "pips/files.h"
#include "pips/report.h"
#include "tests/support/markup.h"
#include "tests/support/run_pips.h"

namespace pips::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

constexpr std::string_view kTour = "docs/examples/passes.pips";

Ran run_opt(std::string_view flags) { return run_shell(format("pips opt {} {}", kTour, flags)); }

void expect_refusal(const Ran& ran, const std::string& cause) {
  EXPECT_EQ(ran.status, 2) << cause;
  EXPECT_EQ(ran.out, "");
  EXPECT_THAT(ran.err, HasSubstr(cause));
}

TEST(Opt, PipedPassesGiveTheSameBytesAsOneRun) {
  std::string piped = format("pips compile {} --passes none", kTour);
  std::string list;
  for (const Pass& pass : all_passes()) {
    piped += format(" | pips opt --passes {} --verify-each --stats -", pass.name);
    list += format("{}{}", list.empty() ? "" : ",", pass.name);
  }
  const Ran whole = run_opt("--passes " + list);
  EXPECT_THAT(whole.out, HasSubstr("//! end"));
  EXPECT_EQ(run_shell(piped).out, whole.out);
  EXPECT_THAT(run_shell(piped + " | pips count -").out, HasSubstr("3 solutions"));
}

TEST(Opt, ListsEveryPass) {
  const Ran ran = run_shell("pips opt --list-passes");
  for (const Pass& pass : all_passes()) EXPECT_THAT(ran.out, HasSubstr(std::string(pass.summary)));
}

TEST(Opt, InspectionNeverMixesWithTheDump) {
  const std::string after_zero = run_opt("--passes zero").out;
  const std::string dump = run_opt("--passes zero,equal").out;
  const Ran beside = run_opt("--passes zero,equal --stats --print-after zero");
  EXPECT_EQ(beside.out, dump);
  EXPECT_THAT(beside.err, StartsWith("// after zero\n" + after_zero + "pass "));
  EXPECT_THAT(run_opt("--passes zero,equal --diff").out, AllOf(StartsWith("@@ zero"), Not(HasSubstr("//! end"))));

  const Sandbox sandbox;
  EXPECT_THAT(sandbox.run(format("pips compile {} --passes zero,equal --stats -o out/x.mccw", kTour)).out,
              StartsWith("pass "));
  EXPECT_EQ(sandbox.read("out/x.mccw"), dump);
}

TEST(Opt, WhyTellsRemovedFromSurvivedFromAlreadyGone) {
  EXPECT_EQ(run_opt("--passes zero --why 56@r1c2-r1c1 --why '0-4 on r1c1-r2c1'").out,
            "6-5 on r1c1-r1c2: region A needs 0, and this half already makes 6 (removed by zero)\n"
            "0-4 on r1c1-r2c1: survived; none of these passes rules it out\n");
  EXPECT_THAT(run_opt("--passes zero | pips opt - --why '#1'").out, HasSubstr("was gone from the input"));
  EXPECT_EQ(run_shell("pips opt - --passes probe --why 1", "a b c\na b\na c\nb c\nb\n").out,
            "option 1: no option could then cover item c (removed by probe)\n");
}

TEST(Opt, JsonGivesALineForEachPuzzle) {
  EXPECT_EQ(run_shell("pips opt docs/examples/daily.json --stats --json").lines().size(), 3U);
  EXPECT_THAT(run_shell("pips opt - --from pips --passes zero --json --diff --why '#1'", "A-\n\nA 0\n\n03\n").out,
              AllOf(HasSubstr(R"("options_before":2,"options":1,)"), HasSubstr(R"("verdict":"solved")"),
                    HasSubstr(R"({"pass":"zero","runs":1,"options_removed":1,"items_added":0,)"),
                    HasSubstr(R"("diff":[{"option":2,"placement":"3-0 on r1c1-r1c2","survived":false,"pass":"zero")"),
                    HasSubstr(R"("survived":true,"pass":null)")));
}

TEST(Opt, RefusesWithTheCause) {
  expect_refusal(run_opt("--passes sum-bound"), "sum-bounds");
  expect_refusal(run_opt("--passes zero --print-after equal"), "'equal' is not in --passes");
  expect_refusal(run_opt("--why 66@r1c1-r1c2"), "no domino 6-6");
  expect_refusal(run_opt("--why 65@r1c1-r1c3"), "not neighbors");
  expect_refusal(run_opt("--why '#0'"), "an option's number");
  expect_refusal(run_shell("pips opt - --passes zero", "a\na\n"), "needs a Pips board");
  expect_refusal(run_shell("pips opt -", "a\nb\n"), "line 2");
}

TEST(SolveSvg, DrawsTheSolutionOrTheUnsolvedPuzzle) {
  const Sandbox sandbox;
  const std::string svg = sandbox.run(format("pips solve {} --svg", kTour)).out;
  EXPECT_TRUE(is_well_formed(svg));
  EXPECT_EQ(occurrences(svg, "domino placed"), 5U);
  sandbox.run(format("pips solve {0} -o out/a.svg && pips solve --svg out/b.svg {0}", kTour));
  EXPECT_EQ(sandbox.read("out/a.svg"), svg);
  EXPECT_EQ(sandbox.read("out/b.svg"), svg);

  const Ran unsolvable = sandbox.run("pips solve - --from pips --svg", "AA\n\nA 9\n\n12\n");
  EXPECT_EQ(unsolvable.status, 1);
  EXPECT_EQ(occurrences(unsolvable.out, "domino in-tray"), 1U);
  expect_refusal(sandbox.run("pips solve - --svg", "a\na\n"), "needs a Pips puzzle");
  expect_refusal(sandbox.run("pips solve --svg --all"), "one solution");
}

TEST(Report, IsOneSelfContainedPageWithEveryLevel) {
  const Ran ran = run_shell("pips report docs/examples/daily.json");
  EXPECT_EQ(ran.status, 0);
  for (const char* part : {"class=\"funnel\"", "<b>Solution</b>", " checked>"})
    EXPECT_EQ(occurrences(ran.out, part), 3U) << part;
  for (const char* part : {"class=\"minimap\"", "class=\"tree\""}) EXPECT_EQ(occurrences(ran.out, part), 6U) << part;
  for (const char* part : {"<script", "src=", "url(", "<link"}) EXPECT_EQ(occurrences(ran.out, part), 0U) << part;
}

TEST(Report, SaysWhenThereIsNoSolution) {
  const Ran ran = run_shell("pips report - --from pips", "AA\n\nA 9\n\n12\n");
  EXPECT_EQ(ran.status, 0);
  EXPECT_THAT(ran.out, AllOf(HasSubstr("There is no solution."), Not(HasSubstr("<b>Solution</b>"))));
  expect_refusal(run_shell(format("pips report {} -o out/x.pdf", kTour)), ".html");
}

TEST(Report, NamesFromTheUserStayText) {
  const Sandbox sandbox;
  sandbox.write("<u>&.mccw", "a b <u>\na b\na <u>\nb <u>\nb\n");
  const Ran ran = sandbox.run("pips report '<u>&.mccw' --passes probe");
  EXPECT_THAT(ran.out,
              AllOf(HasSubstr("<h1>&lt;u&gt;&amp;</h1>"), HasSubstr("cover item &lt;u&gt;"), Not(HasSubstr("<u>"))));
}

TEST(Report, StaysUnderTwoMegabytes) {
  const char* corpus = std::getenv("PIPS_CORPUS");
  const std::vector<std::string> paths =
      expand_inputs({corpus != nullptr ? format("{}/nyt", corpus) : source_path("docs/examples/daily.json")});
  for (std::size_t index = 0; index < paths.size(); index += 30) {
    const Report report =
        make_report("", read_input(paths[index]).instances, {{.timeout = std::chrono::minutes(2)}, 20'000});
    EXPECT_TRUE(report.answered) << paths[index];
    EXPECT_LT(report.html.size(), 2'000'000U) << paths[index];
  }
}

}  // namespace
}  // namespace pips::testing
