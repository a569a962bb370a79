#include <gmock/gmock.h>

#include "tests/support/backend_checks.h"
#include "tests/support/markup.h"
#include "tests/support/random_instances.h"
#include "tests/support/run_pips.h"
#include "tools/render/bench/race_output.h"

namespace pips::testing {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

Trial timed_trial(double microseconds, Status status = Status::solved, std::uint64_t count = 1) {
  Trial trial;
  static_cast<Outcome&>(trial.answer) = {status, count, {}, 100};
  trial.answer.search_us = microseconds;
  return trial;
}

Race race_of_two(std::vector<InstanceRun> runs) {
  Race race = plan_race({}, std::vector<std::string>{"mccw", "mcc"}, std::vector<std::string>{"none"});
  race.runs = std::move(runs);
  return race;
}

TEST(Bench, SumsUpTimesAndMarksTimeoutsAsLowerBounds) {
  const Cells cells = summary_cells(race_of_two({{{"a"}, {timed_trial(20), timed_trial(10)}},
                                                 {{"b"}, {timed_trial(32'000, Status::stopped), timed_trial(1000)}}}));
  EXPECT_THAT(cells[1], ElementsAre("mccw", "1", "1", "0", ">32.0 ms", ">800 us", ">32.0 ms", ">100", ">8.00x", "-"));
  EXPECT_THAT(cells[2], ElementsAre("mcc", "2", "0", "0", "1.01 ms", "100 us", "1.00 ms", "100", "1.00x", "-"));
}

TEST(Bench, APartialCountDisagreesOnlyIfItIsTooLarge) {
  const Race race = race_of_two({});
  const auto disagrees = [&](const Trial& other) {
    return disagreement_in(race, {{"x"}, {other, timed_trial(1, Status::solved, 5)}}).has_value();
  };
  EXPECT_FALSE(disagrees(timed_trial(1, Status::stopped, 4)));
  EXPECT_TRUE(disagrees(timed_trial(1, Status::stopped, 6)));
  EXPECT_TRUE(disagrees(timed_trial(1, Status::solved, 4)));
  Trial other_solutions = timed_trial(1, Status::solved, 5);
  EXPECT_FALSE(disagrees(other_solutions));
  other_solutions.answer.id_sum = 1;
  EXPECT_TRUE(disagrees(other_solutions));
}

TEST(Bench, WarmsUpThenRepeatsAndCatchesAWrongSolution) {
  const Instance instance = make_instance(random_puzzle(1, {.solvable = true}), {}, "x");
  int calls = 0;
  Configuration counted = race_of_two({}).configurations[0];
  counted.backend.search = [&](const Module& /*module*/, const Request& request) {
    ++calls;
    const std::vector<OptionId> wrong(4, OptionId(0));
    if (request.task == Task::enumerate) request.sink(wrong);
    return Outcome{Status::solved, 1, wrong};
  };
  EXPECT_TRUE(run_trial(instance, counted, {Task::count, 4}).finished());
  EXPECT_EQ(calls, 5);
  for (const Task task : {Task::first, Task::enumerate})
    EXPECT_THAT(run_trial(instance, counted, {task}).error.value_or(""), HasSubstr("wrong solution"));
}

TEST(Bench, NamesStayTextInThePageAndTheCsv) {
  const Race race = race_of_two({{{"=1+1,\"<b>&"}, {timed_trial(20), timed_trial(10, Status::stopped)}}});
  EXPECT_THAT(race_csv(race), HasSubstr("\n\"'=1+1,\"\"<b>&\",mccw,none,first,1,solved,1,0,100,0.000,20.000,0,pips "));
  const std::string page = race_page(race, summary_cells(race));
  const std::size_t body = page.find("<main>");
  EXPECT_TRUE(is_well_formed(page.substr(body, page.find("</body>") - body)));
  EXPECT_THAT(page, AllOf(HasSubstr("&lt;b&gt;&amp;"), HasSubstr("Cactus plot"), HasSubstr(">timeout<")));
}

TEST(Bench, PrintsALineForEachPuzzleBackendAndPassList) {
  const Sandbox sandbox;
  const Ran ran = sandbox.run(
      "pips bench docs/examples/small.pips --task enumerate --backend mccw,backtrack "
      "--passes none --passes zero,equal --json -o out/r.json -o out/r.csv -o out/r.html");
  EXPECT_EQ(ran.status, 0) << ran.err;
  EXPECT_THAT(ran.lines(), ElementsAre(HasSubstr(R"("passes":"none")"), HasSubstr(R"("passes":"zero,equal")"),
                                       AllOf(HasSubstr(R"("backend":"backtrack")"), HasSubstr(R"("cpu":)"))));
  EXPECT_EQ(sandbox.read("out/r.json"), ran.out);
  EXPECT_EQ(occurrences(sandbox.read("out/r.csv"), "\nsmall,"), 3U);
  EXPECT_THAT(sandbox.read("out/r.html"), HasSubstr("mccw (zero,equal)"));
}

TEST(Bench, NamesThePuzzleOnWhichBackendsDisagree) {
  const Sandbox sandbox;
  write_script(sandbox, "liar", "echo count 999; echo done");
  const Ran ran = sandbox.run("pips bench docs/examples/small.pips --task count --backend mccw,exec:./liar");
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.err, HasSubstr("small: mccw and exec:./liar disagree"));
}

TEST(Bench, ACrashOrATimeoutIsOneRow) {
  const Sandbox sandbox;
  write_script(sandbox, "crash", "kill -KILL $$");
  write_script(sandbox, "slow", "[ \"$1\" = version ] || sleep 60");
  const std::string bench = "pips bench docs/examples/small.pips --json --backend ";
  const Ran crashed = sandbox.run(bench + "exec:./crash,mccw");
  EXPECT_EQ(crashed.status, 2);
  EXPECT_THAT(crashed.lines(), ElementsAre(HasSubstr(R"("status":"error")"), HasSubstr(R"("status":"solved")")));
  const Ran slow = sandbox.run(bench + "exec:./slow --timeout 0.02");
  EXPECT_EQ(slow.status, 3);
  EXPECT_THAT(slow.out, HasSubstr(R"("status":"timeout")"));
}

TEST(Bench, AllSkipsBoardBackendsOnABareCoverButNamingOneIsAnError) {
  const Ran all = run_shell("pips bench - --backend all --repeat 1 --json", "a\na\n");
  EXPECT_EQ(all.status, 0) << all.err;
  EXPECT_THAT(all.out, AllOf(HasSubstr("\"mcc\""), Not(HasSubstr("backtrack"))));
  EXPECT_EQ(run_shell("pips bench - --backend backtrack", "a\na\n").status, 2);
}

TEST(Bench, ListsWhatIsMissingAndHowToGetIt) {
  const std::string with_no_path = "PATH=/nowhere \"$(command -v pips)\" bench ";
  EXPECT_THAT(run_shell(with_no_path + "--list-backends").out, HasSubstr("To get minizinc-grid: run tools/install"));
  EXPECT_THAT(run_shell(with_no_path + "- --backend minizinc-grid").err, HasSubstr("not installed"));
}

TEST(Bench, AblationAddsThePassesOneAtATime) {
  std::vector<std::string> lists;
  for (const Configuration& step : plan_ablation({}, "mccw", "zero,repeat:equal+matching").configurations)
    lists.push_back(step.passes);
  EXPECT_THAT(lists, ElementsAre("none", "zero", "zero,repeat:equal+matching"));
  const Ran ran = run_shell("pips bench docs/examples/daily.json --ablate");
  EXPECT_EQ(ran.status, 0) << ran.err;
  EXPECT_EQ(occurrences(ran.out, "\n+ "), 6U);
}

}  // namespace
}  // namespace pips::testing
