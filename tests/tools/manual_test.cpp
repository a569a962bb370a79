#include <gmock/gmock.h>

#include "tests/support/run_pips.h"

namespace pips::testing {
namespace {

// What bash would offer for the last of the words.
std::vector<std::string> offered_by_bash(const std::string& words) {
  return run_shell("pips manual --to bash -o out/pips.bash && bash",
                   "source out/pips.bash; COMP_WORDS=(" + words + R"(); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
                   _pips pips; for word in "${COMPREPLY[@]}"; do echo "$word"; done)")
      .lines();
}

TEST(Manual, BashCompletesCommandsFlagsAndValuesAndLeavesFilesAlone) {
  using ::testing::ElementsAre;
  EXPECT_THAT(offered_by_bash("pips sol"), ElementsAre("solve"));
  EXPECT_THAT(offered_by_bash("pips help sol"), ElementsAre("solve"));
  EXPECT_THAT(offered_by_bash("pips solve --lev"), ElementsAre("--level"));
  EXPECT_THAT(offered_by_bash("pips solve x.json --level ''"), ElementsAre("easy", "medium", "hard"));
  EXPECT_THAT(offered_by_bash("pips count --backend bit"), ElementsAre("bitset"));
  EXPECT_THAT(offered_by_bash("pips count --sv"), ElementsAre());
  EXPECT_THAT(offered_by_bash("pips solve --svg -o ''"), ElementsAre());
}

TEST(Manual, EveryFormNamesEachFlagThatTheHelpLists) {
  const std::vector<std::string> flags =
      run_shell(R"(for command in $(pips --help | sed -n 's/^  \([a-z]*\) .*/\1/p'); do pips $command --help; done |
                   sed -n 's/^  \(-.,\)\?--\([a-z-]*\).*/\2/p' | grep -vx help | sort -u)")
          .lines();
  ASSERT_GT(flags.size(), 30U);
  for (const std::string form : {"man", "bash", "zsh", "fish"}) {
    const std::string text = run_shell("pips manual --to " + form + R"( | sed 's/\\-/-/g')").out;
    for (const std::string& flag : flags)
      EXPECT_NE(text.find((form == "fish" ? "-l " : "--") + flag), std::string::npos) << form << ": " << flag;
  }
}

}  // namespace
}  // namespace pips::testing
