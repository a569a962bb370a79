#include <gmock/gmock.h>

#include "tests/support/run_pips.h"

namespace pips::testing {
namespace {

using ::testing::AllOf;
using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::Not;

std::string checked(std::string_view puzzle, const std::string& flags = "") {
  const Ran ran = run_shell("pips check --from pips - " + flags, puzzle);
  EXPECT_EQ(ran.status, 0) << ran.err;
  return ran.out;
}

void expect_refusal(const std::string& command, const char* cause) {
  const Ran ran = run_shell(command);
  EXPECT_EQ(ran.status, 2) << command;
  EXPECT_THAT(ran.err, HasSubstr(cause));
}

TEST(CountBy, CountsTheGridsAndFamiliesOfLoosePuzzles) {
  const std::string count = "pips count tests/cases/several-families.pips ";
  EXPECT_THAT(run_shell(count + "--by grids").out, EndsWith(": 8,440 grids\n"));
  EXPECT_THAT(run_shell(count + "--by grids --memory 200K").out, EndsWith(": 8,440 grids\n"));
  EXPECT_THAT(run_shell(count + "--by families --limit 2").out, EndsWith(": at least 2 families (the limit)\n"));
  const std::vector<std::string> lines = run_shell(count + "--by families --examples --json").lines();
  ASSERT_EQ(lines.size(), 60);
  EXPECT_THAT(lines.back(), AllOf(HasSubstr(R"("count":"59")"), HasSubstr(R"("by":"families")")));
}

TEST(CountBy, KeepsPlacedDominoes) {
  EXPECT_THAT(run_shell("pips count --from pips --by grids -", "----\n\n12 34\n\n1-2@r1c1-r1c2\n").out,
              EndsWith(": 2 grids\n"));
}

TEST(Check, JudgesAFinishedBoard) {
  const std::string puzzle = "AB\nCC\n\nA 1\nB 2\nC 7\n\n12 34\n\n3-4@r2c1-r2c2\n";
  EXPECT_THAT(checked(puzzle + "1-2@r1c1-r1c2"), HasSubstr("The finished board is right."));
  EXPECT_THAT(
      checked(puzzle + "2-1@r1c1-r1c2"),
      HasSubstr("breaks 2 rules:\n  region A must total 1, but shows 2\n  region B must total 2, but shows 1\n"));
  EXPECT_THAT(checked(puzzle + "2-1@r1c1-r1c2", "--json"),
              HasSubstr(R"("finished":{"right":false,"broken":[{"region":"A")"));
  EXPECT_THAT(checked(puzzle), HasSubstr("The board is not finished"));
}

TEST(Check, NamesTheCellsThatCannotBeTiled) {
  EXPECT_THAT(checked("---\n.-.\n\n12 34", "--json"),
              AllOf(HasSubstr(R"("tilings":"0")"), HasSubstr(R"("neighbors":[[0,1]])")));
  EXPECT_THAT(checked("-.-\n\n12"), HasSubstr("r1c1 has no neighbor"));
}

TEST(Check, ATimeoutClaimsNothing) {
  const Ran ran = run_shell("pips check docs/examples/ambiguous.pips --timeout 0.000000001");
  EXPECT_EQ(ran.status, 3);
  EXPECT_THAT(ran.out, AllOf(HasSubstr("not known"), HasSubstr("partial"), Not(HasSubstr("No change"))));
}

TEST(SampleCommand, FollowsItsSeed) {
  const std::string sample = "pips sample tests/cases/several-families.pips -n 5 --json --seed ";
  const Ran ran = run_shell(sample + "1");
  ASSERT_EQ(ran.lines().size(), 6);
  EXPECT_THAT(ran.lines().back(), HasSubstr(R"("status":"solved","count":"10464","samples":5,"seed":1)"));
  EXPECT_EQ(run_shell(sample + "1").out, ran.out);
  EXPECT_NE(run_shell(sample + "2").lines().front(), ran.lines().front());
  EXPECT_THAT(run_shell("pips sample docs/examples/conflict.pips").out, HasSubstr("0 samples of 0 solutions"));
}

TEST(GenerateCommand, WritesPuzzlesThatReadBack) {
  const Sandbox sandbox;
  ASSERT_EQ(sandbox.run("pips generate --seed 5 -n 2 -o out/a.json && pips generate --seed 6 -o out/b.PIPS").status, 0);
  EXPECT_EQ(sandbox.run("pips count out").out, "a-5: 1 solution\na-6: 1 solution\nb: 1 solution\n");
  EXPECT_EQ(sandbox.run("pips convert out/a-6.json").out, sandbox.run("pips convert out/b.PIPS").out);
}

TEST(GenerateCommand, ReadsAShapeHoweverItIsGiven) {
  const Sandbox sandbox;
  const std::string expected = sandbox.run("pips generate --seed 1 --shape 2x3").out;
  ASSERT_THAT(expected, HasSubstr("3 dominoes"));
  sandbox.write("plain.txt", "###\n###");
  sandbox.write("saved on Windows.txt", "\xEF\xBB\xBF\r\n  xxx \r\n  xxx\r\n\r\n");
  sandbox.write("board.pips", "AA-\n-BB\n");
  for (const std::string shape :
       {"2X3", "plain.txt", "'saved on Windows.txt'", "board.pips", "docs/examples/small.pips"})
    EXPECT_EQ(sandbox.run("pips generate --seed 1 --shape " + shape).out, expected) << shape;
}

TEST(Check, SaysWhenOnlyFlipsDiffer) {
  const std::string puzzle = "AABC\n\nA 3\nB 4\nC 5\n\n12 45";
  EXPECT_THAT(checked(puzzle), AllOf(HasSubstr(": unique but for flips\n"), HasSubstr("two solutions that differ")));
  EXPECT_THAT(checked(puzzle, "--unique families"), Not(HasSubstr("two solutions that differ")));
  EXPECT_THAT(checked(puzzle, "--json"), HasSubstr(R"("unique":false,"only_flips":true)"));
  EXPECT_THAT(checked(puzzle, "--json --unique families"), HasSubstr(R"("unique":true)"));
  EXPECT_THAT(checked(puzzle, "--json"), HasSubstr(R"("series":[{"text":"replace the)"));
}

TEST(GenerateCommand, TakesTheShapeOfADraftAndSaysWhatItLeavesOut) {
  const Ran ran = run_shell("pips generate --seed 1 --shape docs/examples/heart.pips");
  EXPECT_EQ(ran.status, 0);
  EXPECT_THAT(ran.out, HasSubstr("14 dominoes"));
  EXPECT_THAT(ran.err, AllOf(HasSubstr("leaves out the file's regions and rules"), HasSubstr("--keep")));
  EXPECT_EQ(run_shell("pips generate --shape docs/examples/shape.txt").err, "");
}

TEST(GenerateCommand, KeepsADraft) {
  const Sandbox sandbox;
  EXPECT_EQ(sandbox.run("pips generate --keep docs/examples/heart.pips --seed 1 -o out/a.json").status, 0);
  EXPECT_EQ(sandbox.run("pips count out/a.json").out, "a: 1 solution\n");
  EXPECT_EQ(sandbox.run("pips generate --keep out/a.json -o out/a.json").status, 2);
  EXPECT_THAT(sandbox.run("pips check docs/examples/heart.pips").err, HasSubstr("generate --keep"));

  const Ran conflict = run_shell("pips generate --keep - --json", "AABB\n\nA 12\nB 12\n");
  EXPECT_EQ(conflict.status, 1);
  EXPECT_THAT(conflict.out, HasSubstr(R"("regions":["A","B"])"));
  EXPECT_THAT(conflict.err, HasSubstr("lets region A total 12 and region B total 12"));
}

TEST(GenerateCommand, GivesTheBestSoFarWithStatus3) {
  const Ran ran = run_shell("pips generate --keep - --grade expert", "AB\n\nA 1\nB 2\n");
  EXPECT_EQ(ran.status, 3);
  EXPECT_THAT(ran.out, HasSubstr("one solution, easy"));
  EXPECT_THAT(ran.err, HasSubstr("no expert puzzle was found"));
}

TEST(ConstructCommands, RefuseBadUsage) {
  expect_refusal("pips generate --shape 3x3", "even number");
  expect_refusal("pips generate --shape 999x999", "the number of columns");
  expect_refusal("pips generate --shape 2x2 --dominoes 2", "--shape sets the size");
  expect_refusal("pips generate --shape missing.txt", "missing.txt");
  expect_refusal("printf '##\\n#!' > s.txt; pips generate --shape s.txt", "s.txt: line 2");
  expect_refusal("pips generate --keep docs/examples/heart.pips --shape 2x2", "--keep sets the board");
  expect_refusal("pips generate --keep docs/examples/daily.json", "--level");
  expect_refusal("pips generate --keep tests/cases/colors.mccw", "needs a Pips puzzle");
  expect_refusal("pips generate -o out/a.txt", "neither .json nor .pips");
  expect_refusal("pips generate --dominoes 1 --grade expert", "try another size");
  expect_refusal("pips count --examples docs/examples/small.pips", "--by");
  expect_refusal("pips count --by grids tests/cases/colors.mccw", "bare cover");
}

}  // namespace
}  // namespace pips::testing
