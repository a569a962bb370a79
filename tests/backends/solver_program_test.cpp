#include "backends/outside/solver_program.h"

#include <gmock/gmock.h>

#include "ir/dump.h"
#include "ir/support/error.h"
#include "tests/support/backend_checks.h"
#include "tests/support/run_pips.h"

namespace pips::testing {
namespace {

class SolverProgram : public ::testing::Test {
 protected:
  // The first option is removed, so positions in the dump differ from ids.
  SolverProgram() { module.cover.remove(OptionId(0)); }

  Outcome ask(const std::string& script, const Request& request) const {
    return search_with_program({write_script(sandbox, "solver", script)}, module, request);
  }

  void expect_refusal(const std::string& script, const std::string& words, Task task = Task::count) const {
    EXPECT_THAT([&] { ask(script, {.task = task}); },
                ::testing::ThrowsMessage<InputError>(::testing::HasSubstr(words)));
  }

  Sandbox sandbox;
  Module module = parse_dump("a b\na b\na\nb\na b\n").module;
};

TEST_F(SolverProgram, GetsTheTaskAndTheDumpAndAnswersInPositions) {
  const std::string script =
      "echo \"$@\" > \"$0.arguments\"; cat > \"$0.input\"\n"
      "echo '# hello'; echo microseconds 1; echo solution 2 1; echo solution 3; echo nodes 7; echo done";
  SolutionSet found;
  const Outcome outcome = ask(script, {.task = Task::enumerate, .sink = collect_into(found), .threads = 3});
  EXPECT_EQ(sandbox.read("solver.arguments"), "enumerate 3\n");
  EXPECT_EQ(sandbox.read("solver.input"), print_dump(module));
  EXPECT_EQ(found, (SolutionSet{{1, 2}, {3}}));
  EXPECT_EQ(outcome.status, Status::solved);
  EXPECT_EQ(outcome.nodes, 7U);
  EXPECT_GT(outcome.startup.count(), 0);
  EXPECT_EQ(ask("echo done", {}).startup.count(), 0);
}

TEST_F(SolverProgram, MayCountPast64BitsOrFindNothing) {
  EXPECT_EQ(ask("echo count 1; echo count 42292825332645888000; echo done", {.task = Task::count}).count.to_string(),
            "42292825332645888000");
  EXPECT_EQ(ask("echo done", {.task = Task::first}).status, Status::unsolvable);
}

TEST_F(SolverProgram, IsEndedOnceItHasSaidEnough) {
  const std::string endless = "while :; do echo solution 3; done";
  EXPECT_EQ(ask(endless, {.task = Task::first}).status, Status::solved);
  EXPECT_EQ(ask(endless, {.task = Task::count, .limit = 5}).status, Status::limit);
}

TEST_F(SolverProgram, ATimeoutIsNotAnAnswer) {
  const Request request{.task = Task::count, .stop = {.deadline = Clock::now() + std::chrono::milliseconds(30)}};
  EXPECT_EQ(ask("echo count 0; sleep 60", request).status, Status::stopped);
}

TEST_F(SolverProgram, AFaultIsAnErrorAndNeverACount) {
  expect_refusal("echo count 1", "without saying `done`");
  expect_refusal("echo count 1; echo done; echo no licence >&2; exit 4", "exited with status 4: no licence");
  expect_refusal("kill -KILL $$", "crashed");
  expect_refusal("echo nodes 1; echo solution 1; echo done", "line 2 of its output: these options are not a solution");
  expect_refusal("echo solution 4", "no option 4");
  expect_refusal("echo solution 0", "no option 0");
  expect_refusal("echo count 1 000; echo done", "one whole number");
  expect_refusal("echo SAT", "expected solution");
  expect_refusal("echo done; echo count 2", "more after `done`");
  expect_refusal("echo count 2; echo done", "no answer to the task first", Task::first);
}

TEST_F(SolverProgram, MayGiveItsVersion) {
  EXPECT_EQ(version_of_program({write_script(sandbox, "named", "echo \"$1 Mine 1.2\"")}), "Mine 1.2");
  EXPECT_EQ(version_of_program({write_script(sandbox, "shy", "exit 1")}), "unknown");
  EXPECT_EQ(version_of_program({sandbox.path("absent")}), std::nullopt);
}

}  // namespace
}  // namespace pips::testing
