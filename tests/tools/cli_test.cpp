// The built executable, as a user runs it.
#include <gmock/gmock.h>

#include <set>

#include "frontend/puzzle_file.h"
#include "ir/support/format.h"
#include "ir/support/json.h"
#include "tests/support/random_instances.h"
#include "tests/support/run_pips.h"

namespace pips::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

// Far too many solutions for the reference search to count.
const std::string kEndless = "--backend reference tests/cases/count-past-64-bits.pips";

std::vector<std::string> json_fields(const Ran& ran, std::string_view key) {
  std::vector<std::string> values;
  for (const std::string& line : ran.lines()) {
    const JsonValue object = parse_json(line);
    values.push_back(object.find(key) == nullptr ? "absent" : object.find(key)->text);
  }
  return values;
}

TEST(Cli, SolvesABuiltInPuzzleWithNoInput) {
  const Ran ran = run_shell("pips solve");
  EXPECT_EQ(ran.status, 0);
  EXPECT_THAT(ran.out, ::testing::StartsWith("built-in: solved\n"));
  EXPECT_THAT(ran.out, Not(HasSubstr("\x1b")));
  EXPECT_THAT(run_shell("pips solve --color always").out, HasSubstr("\x1b["));
}

TEST(Cli, JsonHasTheDocumentedFields) {
  const Ran ran = run_shell("pips solve --json -v tests/cases/bare-puzzle.json");
  std::vector<std::string> keys;
  for (const JsonValue& member : parse_json(ran.out).children) keys.push_back(member.key);
  EXPECT_THAT(keys, ElementsAre("name", "status", "count", "options", "nodes", "compile_us", "search_us", "backend",
                                "strategy", "solution"));
  EXPECT_THAT(ran.out, ::testing::StartsWith(R"({"name":"bare-puzzle","status":"solved","count":"1",)"));
  EXPECT_THAT(ran.out, ::testing::EndsWith("\"solution\":[[[0,0],[0,1]]]}\n"));
  EXPECT_THAT(ran.err, HasSubstr("searched"));
}

TEST(Cli, StreamsEachSolutionOnceAndStopsAtTheLimit) {
  const std::vector<std::string> lines = run_shell("pips solve --all --json tests/cases/typed-crlf.pips").lines();
  EXPECT_EQ(std::set(lines.begin(), lines.end()).size(), 105U);
  EXPECT_THAT(lines.back(), HasSubstr(R"("status":"solved","count":"104")"));
  const Ran limited = run_shell("pips solve --limit 2 --json tests/cases/typed-crlf.pips");
  EXPECT_EQ(limited.status, 0);
  EXPECT_THAT(json_fields(limited, "status"), ElementsAre("absent", "absent", "limit"));
}

TEST(Cli, AClosedPipeEndsAStreamQuietly) {
  for (const std::string prelude : {"", "trap '' PIPE; "}) {
    const Ran ran = run_shell(format("{}pips solve --all --json {} | head -1", prelude, kEndless));
    EXPECT_EQ(ran.lines().size(), 1U);
    EXPECT_EQ(ran.err, "");
  }
}

TEST(Cli, ABatchGoesOnAndExitsWithItsWorstStatus) {
  const std::string solve = "pips solve --json docs/examples/small.pips tests/cases/less-than-zero.pips ";
  EXPECT_EQ(run_shell("pips count tests/cases/less-than-zero.pips").status, 0);
  EXPECT_EQ(run_shell(solve).status, 1);
  EXPECT_EQ(run_shell(solve + "--all --timeout 0.05 " + kEndless + " >/dev/null").status, 3);
  const Ran ran = run_shell(solve + "missing.pips docs/examples/small.pips");
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(json_fields(ran, "status"), ElementsAre("solved", "unsolvable", "solved"));
  EXPECT_EQ(ran.err, "pips: missing.pips: No such file or directory\n");
}

TEST(Cli, ATimeoutOrAnInterruptGivesAPartialCount) {
  const Ran timed = run_shell("pips count --json --timeout 0.05 " + kEndless);
  EXPECT_EQ(timed.status, 3);
  EXPECT_THAT(json_fields(timed, "status"), ElementsAre("timeout"));
  const Ran interrupted = run_shell("timeout --preserve-status -s INT 0.5 pips count " + kEndless);
  EXPECT_EQ(interrupted.status, 3);
  EXPECT_THAT(interrupted.out, HasSubstr("so far (partial: interrupted)"));
}

TEST(Cli, AnEstimateIsMarkedAndAnExactCountIsNot) {
  EXPECT_THAT(run_shell("pips count --timeout 0.05 " + kEndless).out, HasSubstr("--estimate"));
  EXPECT_EQ(run_shell("pips count --estimate --timeout 60 docs/examples/small.pips").out, "small: 1 solution\n");
  EXPECT_EQ(run_shell("pips count --estimate --limit 2 docs/examples/small.pips").status, 2);
  std::string permutations;  // Of 30 things, that move them all: 9.76e31.
  for (int item = 0; item < 30; ++item) permutations += format("a{0} b{0} ", item);
  for (int option = 0; option < 900; ++option)
    if (option % 31 != 0) permutations += format("\na{} b{}", option / 30, option % 30);
  const Ran ran = run_shell("pips count - --from mccw --estimate", permutations);
  EXPECT_EQ(ran.status, 0);
  EXPECT_THAT(ran.out, ::testing::ContainsRegex("about [0-9.]+e3[12] solutions .estimate; 95% interval"));
}

TEST(Cli, AnInterruptedCompileWritesNothing) {
  const Ran ran = run_shell(
      "pips generate --dominoes 400 --loose --seed 1 -o big.pips > /dev/null; "
      "timeout --preserve-status -s INT 0.2 pips compile big.pips -o out/big.dlx; echo $?; ls -A out");
  EXPECT_EQ(ran.out, "3\n");
}

TEST(Cli, ATerminalGetsColorAndProgress) {
  const auto on_terminal = [](const std::string& command) {
    return run_shell("unset NO_COLOR; TERM=xterm script -qec '" + command + "' /dev/null").out;
  };
  EXPECT_THAT(on_terminal("pips solve"), HasSubstr("\x1b["));
  EXPECT_THAT(on_terminal("NO_COLOR=1 pips solve"), ::testing::AllOf(HasSubstr("solved"), Not(HasSubstr("\x1b"))));
  EXPECT_THAT(on_terminal("pips count --timeout 1 " + kEndless),
              ::testing::ContainsRegex("%, [0-9,]+ solutions.*partial: timed out"));
}

TEST(Cli, OutputAndErrorsKeepTheirOrderOnAnyNumberOfThreads) {
  const Sandbox sandbox;
  for (int seed = 0; seed < 600; ++seed)
    sandbox.write(format("out/{:03}.json", seed),
                  seed % 50 == 7 ? "{" : write_json(random_puzzle(seed, {.dominoes = 2 + seed % 6})));
  const Ran one = sandbox.run("pips count out --threads 1 2>&1");
  EXPECT_EQ(one.lines().size(), 600U);
  for (const int threads : {2, 7})
    EXPECT_EQ(sandbox.run(format("pips count out --threads {} 2>&1", threads)).out, one.out);
}

TEST(Cli, ReadsAnyPathAndExtensionCaseAndStandardInput) {
  const Ran ran =
      run_shell(R"(cp docs/examples/small.pips 'out/mon "défi" 1.PIPS'; touch out/notes.txt out/._hidden.pips
      pips count --json out
      pips count --json --from PIPS - <docs/examples/small.pips
      pips compile docs/examples/daily.json --level Easy | pips count --json -)");
  EXPECT_EQ(ran.err, "");
  EXPECT_THAT(json_fields(ran, "name"), ElementsAre("mon \"défi\" 1", "stdin", "stdin"));
  EXPECT_THAT(json_fields(ran, "count"), ElementsAre("1", "1", "4"));
}

TEST(Cli, PlaceMeansTheSameAsAPlacementInTheFile) {
  const std::string puzzle = "--\n--\n\n12 34\n";
  for (const char* command : {"count", "count --by grids --examples --ascii", "solve --all --threads 1", "compile",
                              "convert", "check", "hint", "explain", "sample --seed 1", "solve --svg"}) {
    const std::string line = std::string("pips ") + command + " --from pips -";
    const Ran placed = run_shell(line + " --place 1-2@r1c1-r1c2", puzzle);
    EXPECT_EQ(placed.status, 0) << command;
    EXPECT_EQ(placed.out, run_shell(line, puzzle + "\n1-2@r1c1-r1c2\n").out) << command;
  }
}

TEST(Cli, ABoardBackendKeepsToTheItemsOfAnEditedDump) {
  const Sandbox sandbox;
  sandbox.run("pips compile --from pips --passes deficit - | sed 's/deficit_A\\[0:3]/deficit_A[0:1]/' > edited.mccw",
              "AA\n--\n\nA >4\n\n12 34\n");
  EXPECT_EQ(sandbox.run("pips count edited.mccw --backend backtrack").out, "edited: 4 solutions\n");
  EXPECT_EQ(sandbox.run("pips bench edited.mccw --backend auto,backtrack --task count").status, 0);
}

TEST(Cli, ARefusalOfOneFileNamesIt) {
  for (const char* command : {"convert", "solve --svg", "opt --passes zero", "compile --to minizinc"}) {
    const Ran ran = run_shell(std::string("pips ") + command + " docs/examples/coins.mccw");
    EXPECT_EQ(ran.status, 2) << command;
    EXPECT_THAT(ran.err, HasSubstr("pips: docs/examples/coins.mccw: ")) << command;
  }
}

TEST(Cli, APositionIsFinishedUnlessItIsIgnored) {
  const std::string position = "--\n--\n\n12 34\n\n1-2@r1c1-r1c2\n";
  EXPECT_EQ(run_shell("pips count --from pips -", position).out, "stdin, with 1 domino placed: 2 solutions\n");
  EXPECT_EQ(run_shell("pips count --from pips --backend backtrack -", position).out,
            "stdin, with 1 domino placed: 2 solutions\n");
  EXPECT_EQ(run_shell("pips count --from pips --ignore-placed -", position).out, "stdin: 16 solutions\n");
}

TEST(Cli, ShowsACoversOptionsWithTheirNumbersInTheInput) {
  const std::string cover = "p q s[3:3] | x\np q\nx\nq s=3 x:red\np\n";
  EXPECT_EQ(run_shell("pips solve -", cover).out, "stdin: solved\n3: q s=3 x:red\n4: p\n");
  EXPECT_THAT(run_shell("pips solve --json -", cover).out, HasSubstr("\"solution\":[3,4]}"));
}

TEST(Cli, CountsACoverAsDeepAsItIsLong) {
  std::string items;
  std::string options;
  for (int item = 0; item < 70'000; ++item) {
    items += format("i{} ", item);
    options += format("\ni{}", item);
  }
  EXPECT_EQ(run_shell("pips count --timeout 60 -", items + options).out, "stdin: 1 solution\n");
}

TEST(Cli, RefusesAPuzzleWhoseCoverWouldBeTooLarge) {
  Puzzle puzzle;
  for (int index = 0; index < 1000; ++index) {
    const Cell cell{index / 20, index % 20 * 2};
    puzzle.dominoes.push_back({index % 64, index / 16});
    puzzle.regions.push_back({default_region_name(index), Rule::sequential, 0, {cell, {cell.row, cell.column + 1}}});
  }
  EXPECT_THAT(run_shell("pips count --from json -", write_json(puzzle)).err, HasSubstr("entries, past the limit"));
}

TEST(Cli, BadUsageNamesTheCause) {
  for (const auto& [command, message] : std::vector<std::pair<std::string, std::string>>{
           {"pips", "Usage"},
           {"pips slove", "solve"},
           {"pips count", "no input"},
           {"pips solve --bogus", "--bogus"},
           {"pips solve --limit 0", "--limit: the value must be"},
           {"pips solve --timeout nan", "--timeout: 'nan'"},
           {"pips solve --memory 5", "--memory: '5' is not a size"},
           {"pips solve --level extreme", "not one of easy, medium, hard"},
           {"pips count out", "the folder has no file"},
           {"pips count tests/cases/expected.tsv", "--from"},
           {"pips count - <docs/examples/daily.json", "--from"},
           {"pips count tests/cases/null-levels.json --level hard", "holds no puzzle"},
           {"pips count 2026-02-30", "there is no day"},
           {"pips count 2026-02-03", "run 'pips fetch 2026-02-03'"},
           {"printf 'A\\0A\\0' | pips count --from pips -", "not UTF-8"},
           {"pips count --from json /dev/zero", "past the limit of 4 MiB"},
           {"pips compile docs/examples/daily.json", "--level"},
           {"pips convert docs/examples/daily.json", "-o FOLDER/"},
           {"pips convert docs/examples/small.pips -o out/x.txt", "--to"},
           {"pips convert tests/cases/colors.mccw", "needs a Pips puzzle"},
       }) {
    const Ran ran = run_shell(command);
    EXPECT_EQ(ran.status, 2) << command;
    EXPECT_THAT(ran.err, HasSubstr(message)) << command;
  }
}

TEST(Cli, AFailedWriteLeavesTheOldFileAndNeverExitsWithZero) {
  const Sandbox sandbox;
  const std::string compile = "pips compile --passes none tests/cases/many-solutions.pips ";
  sandbox.write("out/kept.mccw", "old");
  for (const std::string& command : {compile + "-o /dev/full", compile + ">/dev/full", compile + "-o no/folder.mccw",
                                     compile + "-o out", "ulimit -f 1; " + compile + "-o out/kept.mccw"}) {
    const Ran ran = sandbox.run(command);
    EXPECT_EQ(ran.status, 2) << command;
    EXPECT_THAT(ran.err, HasSubstr("cannot write")) << command;
  }
  EXPECT_EQ(sandbox.run("ls -A out; cat out/*").out, "kept.mccw\nold");
}

TEST(Cli, ConvertsAFolderAndBack) {
  const Ran ran = run_shell(
      "pips convert docs/examples/daily.json -o out/a/ && pips convert out/a --to json -o out/b/ && pips count out/b");
  EXPECT_THAT(ran.lines(),
              ElementsAre("daily-easy: 4 solutions", "daily-hard: 64 solutions", "daily-medium: 8 solutions"));
}

}  // namespace
}  // namespace pips::testing
