// The file formats, as the command line meets them.
#include <gmock/gmock.h>

#include "ir/support/format.h"
#include "tests/support/backend_checks.h"
#include "tests/support/run_pips.h"

namespace pips::testing {
namespace {

using ::testing::HasSubstr;

void expect_refused_with(const Ran& ran, std::string_view words) {
  EXPECT_EQ(ran.status, 2) << ran.out;
  EXPECT_EQ(ran.out, "");
  EXPECT_THAT(ran.err, HasSubstr(words));
}

TEST(Formats, StandardInputIsNotTakenForADumpOnNoEvidence) {
  expect_refused_with(run_shell("pips count - < docs/examples/hard.sudoku"), "--from sudoku");
  expect_refused_with(run_shell("cat docs/examples/hard.sudoku docs/examples/hard.sudoku | pips count -"),
                      "--from sudoku");
  expect_refused_with(run_shell("pips count -", "hello there\n"), "--from");
  expect_refused_with(run_shell("pips count - < docs/examples/small.pips"), "--from pips");
  expect_refused_with(run_shell("pips count - < docs/examples/daily.json"), "--from json");
  EXPECT_EQ(run_shell("pips count - --from mccw", "hello\n").out, "stdin: 0 solutions\n");
  EXPECT_EQ(run_shell("pips count -", "hello\nhello\n").out, "stdin: 1 solution\n");
}

TEST(Formats, AFileInAnotherDialectIsToldWhichWouldReadIt) {
  for (const auto& [text, wrong, right] : std::vector<std::array<std::string, 3>>{
           {"// a b\na b\na\nb\n", "dlx", "mccw"},
           {"a[1:2] b\na b\n", "dlx", "mccw"},
           {"| a b\na b\na\nb\n", "mccw", "dlx"},
           {"1:2|a b\na b\n", "xc", "dlx"},
           {"a b\na b |7\n", "mccw", "dlx"},
           {"p ec 2\ns 1 2\n", "dlx", "ec"},
           {"a b\na b\n", "ec", "mccw"},
       })
    expect_refused_with(run_shell("pips count - --from " + wrong, text), "--from " + right + " would read");
  expect_refused_with(run_shell("cp docs/examples/grid.ss x.txt; pips count x.txt"), "--from sudoku would read");
}

TEST(Formats, AnswersHaveTheUsersOwnNamesAndLabels) {
  const std::string text = "r=1 b c\nr=1 b | first\nc\n";
  for (const std::string command : {"pips solve - --from dlx", "pips compile - --from dlx | pips solve -"})
    EXPECT_EQ(run_shell(command, text).out, "stdin: solved\n1: r=1 b // first\n2: c\n");
  for (const std::string flag : {"", " --all"})
    EXPECT_THAT(run_shell("pips solve - --from dlx --json" + flag, text).out,
                HasSubstr(R"("solution":[1,2],"labels":["first",""])"));
}

TEST(Formats, NoExportHoldsAControlCharacter) {
  for (const std::string command : {"compile --to mccw", "compile --to dlx", "odds", "diagram", "solve"}) {
    const Ran ran = run_shell("pips " + command + " - --from dlx", "a\x1b b\u009b | x\na\x1b b\u009b x:\x07 | \x1b\n");
    EXPECT_EQ(ran.status, 0) << ran.err;
    EXPECT_EQ(ran.out.find_first_of("\x1b\x07\x9b"), std::string::npos) << command;
  }
}

TEST(Formats, ADumpAnswersForThePositionThatItCameFrom) {
  const Sandbox sandbox;
  for (const auto& [file, placed, passes] : std::vector<std::array<std::string, 3>>{
           {"ambiguous", "-p 6-0@r1c1-r1c2", "default"},
           {"position", "", "default"},
           {"position", "", "probe,deficit,matching"},
       }) {
    const std::string source = format("docs/examples/{}.pips ", file);
    const std::string dump = "out/" + file + ".mccw";
    ASSERT_EQ(sandbox.run(format("pips compile {} {} --passes {} -o {}", source, placed, passes, dump)).status, 0);
    for (const std::string command : {"count ", "hint ", "check ", "explain ", "convert ", "odds "}) {
      for (const std::string flag : {"", " --ignore-placed"}) {
        const Ran ran = sandbox.run(format("pips {} {} {}", command, dump, flag));
        const std::string same = source + (flag.empty() ? placed : flag);
        EXPECT_EQ(ran.out, sandbox.run(format("pips {} {}", command, same)).out) << command << flag << ran.err;
      }
    }
    EXPECT_EQ(sandbox.run("pips opt --passes none " + dump).out, sandbox.read(dump));
  }
}

TEST(Formats, AnEditedDumpIsAnsweredAsACoverOrRefused) {
  const Sandbox sandbox;
  // The same as an earlier release wrote, which did not record placed dominoes.
  sandbox.run(
      "pips compile docs/examples/ambiguous.pips -p 6-0@r1c1-r1c2 | sed '/placed/d; s/dump 2/dump 1/' > old.mccw");
  EXPECT_EQ(sandbox.run("pips count old.mccw --ignore-placed").out, "old: 0 solutions\n");
  for (const std::string command : {"hint", "explain", "check", "convert"})
    expect_refused_with(sandbox.run("pips " + command + " old.mccw"), "old.mccw: this goes by the dump's board");

  sandbox.run("pips compile docs/examples/position.pips | grep -v '5-2 on\\|2-5 on' > cut.mccw");
  expect_refused_with(sandbox.run("pips count cut.mccw --ignore-placed"), "has lost some");
  EXPECT_EQ(sandbox.run("pips hint tests/cases/saved-version-1.mccw").status, 0);
}

TEST(Formats, OddsCountTheSolutionsOfEachOption) {
  const std::string text = "a b\na // one\nb\na b\na\na=2\n";
  EXPECT_EQ(run_shell("pips odds -", text).out,
            "stdin: 3 solutions\n 33.3%  1  1: a // one\n 66.7%  2  2: b\n 33.3%  1  3: a b\n 33.3%  1  4: a\n"
            "1 option is in no solution\n");
  EXPECT_THAT(run_shell("pips odds - --json", text).out, HasSubstr(R"({"option":5,"solutions":"0","share":0)"));
}

TEST(Formats, TheDiagramKeepsNamesAsText) {
  const Ran ran = run_shell("pips diagram - --from dlx", "a\"] b\\N\na\"] | &lt;\nb\\N\na\"] b\\N\n");
  EXPECT_THAT(ran.out, HasSubstr(R"([label=" 1: a\"] // &amp;lt; "])"));
  EXPECT_THAT(ran.out, HasSubstr(R"([label=" 2: b\\N "])"));
  EXPECT_THAT(ran.out, HasSubstr(R"([label="2"])"));
}

TEST(Formats, AnOutsideSolverTakesArguments) {
  const Sandbox sandbox;
  write_script(sandbox, "my solver", "printf '[%s]' \"$@\" > arguments; echo count 5; echo done");
  const std::string count = "pips count docs/examples/coins.mccw --threads 2 --backend ";
  EXPECT_EQ(sandbox.run(count + R"("exec:'./my solver' -x  'a b' \$HOME")").out, "coins: 5 solutions\n");
  EXPECT_EQ(sandbox.read("arguments"), "[-x][a b][$HOME][count][2]");
  EXPECT_EQ(sandbox.run(count + "'exec:./my solver'").out, "coins: 5 solutions\n");
  expect_refused_with(sandbox.run(count + "\"exec:./x 'a\""), "a quote is not closed");
}

}  // namespace
}  // namespace pips::testing
