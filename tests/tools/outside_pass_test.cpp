#include <gmock/gmock.h>

#include "ir/support/format.h"
#include "tests/support/backend_checks.h"
#include "tests/support/run_pips.h"

namespace pips::testing {
namespace {

using ::testing::HasSubstr;

// So an outside pass can do all that those can, and what runs after it sees the same module.
TEST(OutsidePass, MayBeABuiltInOneRunThroughText) {
  const Sandbox sandbox;
  for (const std::string input : {"daily.json --level hard", "position.pips", "passes.pips"}) {
    const std::string compile = format("pips compile docs/examples/{} --passes ", input);
    const Ran outside =
        sandbox.run(compile + "'zero,exec:pips opt - --passes classic,exec:pips opt - --passes deficit,forced,spares'");
    EXPECT_EQ(outside.out, sandbox.run(compile + "zero,classic,deficit,forced,spares").out) << outside.err;
  }
}

TEST(OutsidePass, AddsItemsOfItsOwnAndIsMeasured) {
  const Sandbox sandbox;
  write_script(sandbox, "mine", R"(sed '/never=2/d; /^r1c1/s/ |/ all[3:] | side/; /^d/s| //| all side:left //|')");
  const std::string passes = " docs/examples/small.pips --passes exec:./mine";
  const Ran ran = sandbox.run("pips opt --json" + passes);
  EXPECT_THAT(ran.out, HasSubstr(R"("pass":"exec:./mine")")) << ran.err;
  EXPECT_THAT(ran.out, HasSubstr(R"("items_added":2)"));
  EXPECT_THAT(sandbox.run("pips opt --print-after exec:./mine" + passes).err, HasSubstr("all side:left // #"));
  EXPECT_THAT(sandbox.run("pips opt --why '#1'" + passes).out, HasSubstr("exec:./mine"));
  EXPECT_THAT(sandbox.run("pips bench --ablate" + passes + ",equal").out, HasSubstr("+ exec:./mine"));
  EXPECT_EQ(sandbox.run("pips count" + passes + ",default").out, "small: 1 solution\n");
  EXPECT_EQ(sandbox.run("pips compile" + passes + " | pips count -").out, "stdin: 1 solution\n");
  EXPECT_EQ(sandbox.run("pips report -o out/r.html" + passes + "' <script>x'").status, 0);
  EXPECT_THAT(sandbox.read("out/r.html"),
              ::testing::AllOf(HasSubstr("&lt;script"), ::testing::Not(HasSubstr("<script>x"))));
}

TEST(OutsidePass, KeepsABareCoversNamesColorsAndLabels) {
  const Sandbox sandbox;
  write_script(sandbox, "mine", R"(sed '/#1/d; 2s/ | x/ v[1:] | x y/; s/x:blue/y:green x:blue v=6000000000/')");
  EXPECT_EQ(sandbox.run("pips opt - --passes exec:./mine", "a w[0:] | x\na x:red\na w=5000000000 x:blue // two\n").out,
            "//! pips-dump 2\na w[0:] v[1:] | x y\na w=5000000000 x:blue y:green v=6000000000 // #2 two\n//! end\n");
}

TEST(OutsidePass, IsNamedWhenItDoesMoreThanItMay) {
  for (const auto& [script, message] : std::vector<std::pair<std::string, std::string>>{
           {"echo oops >&2; exit 4", "exited with status 4: oops"},
           {"true", "does not start with"},
           {"head -4", "cut short"},
           {"sed 's/total.7:7./total[6:7]/'", "the item 'total[7:7]' is gone or changed"},
           {"sed 's/total=2/total=3/'", "option #2 was 'total=2 coins'"},
           {"sed 's/#4/#9/'", "it has an option #9"},
           {"sed 's/total=2/nothing/'", "line 4: 'nothing' is not among the items"},
           {"pips compile docs/examples/small.pips", "the board is not the one"},
       }) {
    const Sandbox sandbox;
    write_script(sandbox, "bad", script);
    const Ran ran = sandbox.run("pips count docs/examples/coins.mccw --passes exec:./bad");
    EXPECT_EQ(ran.status, 2) << script;
    EXPECT_THAT(ran.err, ::testing::AllOf(HasSubstr("the pass 'exec:./bad'"), HasSubstr(message)));
  }
}

TEST(OutsidePass, IsEndedAtTheTimeout) {
  EXPECT_EQ(run_shell("pips count docs/examples/coins.mccw --passes 'exec:sleep 600' --timeout 0.05").status, 3);
}

}  // namespace
}  // namespace pips::testing
