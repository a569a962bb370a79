#include "backends/outside/child_process.h"

#include <gmock/gmock.h>

#include <fstream>
#include <thread>

#include "ir/support/error.h"

namespace pips::testing {
namespace {

ChildCommand shell_script(const std::string& script) { return {.program = "/bin/sh", .arguments = {"-c", script}}; }

TEST(ChildProcess, PassesLargeInputThroughAndArgumentsAsTheyAre) {
  const std::string input(3'000'000, 'x');
  EXPECT_TRUE(run_child({.program = find_program("cat").value(), .input = input}).output == input);
  EXPECT_EQ(run_child({.program = find_program("echo").value(), .arguments = {"$HOME; *"}}).output, "$HOME; *\n");
}

TEST(ChildProcess, SplitsLinesWhateverTheirEnding) {
  std::vector<std::string> lines;
  ChildCommand command = shell_script(R"(printf 'one\r\ntw'; sleep 0.01; printf 'o\n\nlast')");
  command.on_line = [&](std::string_view line) {
    lines.emplace_back(line);
    return true;
  };
  EXPECT_FALSE(run_child(command).failure);
  EXPECT_THAT(lines, ::testing::ElementsAre("one", "two", "", "last"));
}

TEST(ChildProcess, SaysHowItFailed) {
  const ChildResult result = run_child(shell_script("echo out of luck >&2; exit 7"));
  EXPECT_EQ(result.failure, "exited with status 7");
  EXPECT_EQ(result.errors, "out of luck");
  EXPECT_THAT(run_child(shell_script("kill -KILL $$")).failure.value(), ::testing::StartsWith("crashed"));
  EXPECT_THROW(run_child({.program = "/no/such/program"}), InputError);
}

TEST(ChildProcess, AStopLeavesNoFileAndNoProcess) {
  std::vector<std::string> lines;
  std::atomic<bool> interrupt = false;
  ChildCommand command = shell_script(R"(touch "$TMPDIR/litter"; echo "$TMPDIR"; sleep 60 & echo $!; wait)");
  command.stop.interrupt = &interrupt;
  command.on_line = [&](std::string_view line) {
    lines.emplace_back(line);
    interrupt = lines.size() == 2;
    return true;
  };
  EXPECT_TRUE(run_child(command).cut_short);
  ASSERT_EQ(lines.size(), 2U);
  EXPECT_FALSE(std::filesystem::exists(lines[0]));
  // A dead process has no command line, even before it is reaped.
  const auto alive = [&] { return std::ifstream("/proc/" + lines[1] + "/cmdline").get() != EOF; };
  for (int tries = 0; tries < 1000 && alive(); ++tries) std::this_thread::sleep_for(std::chrono::milliseconds(10));
  EXPECT_FALSE(alive());
}

}  // namespace
}  // namespace pips::testing
