// What commands refuse to write, and what they keep from the terminal.
#include <gmock/gmock.h>

#include "ir/support/json.h"
#include "ir/support/text.h"
#include "tests/support/run_pips.h"

namespace pips::testing {
namespace {

using ::testing::HasSubstr;

TEST(Outputs, NoCommandWritesOverItsInput) {
  const Sandbox sandbox;
  ASSERT_EQ(sandbox
                .run("mkdir d && cp docs/examples/small.pips a.pips && cp docs/examples/daily.json day.json && "
                     "cp docs/examples/coins.mccw c.mccw && pips compile a.pips -o a.mccw && cp a.pips d/x.pips && "
                     "pips convert day.json --level easy -o d/x.json && cp a.pips g-7.pips && ln a.pips hard.pips && "
                     "ln -s d alias && for to in svg html mccw csv; do ln -s a.pips link.$to; done")
                .status,
            0);
  const std::string fingerprint = "find . -type f -name '*.*' ! -name '.*' | sort | xargs cksum";
  const std::string before = sandbox.run(fingerprint).out;
  for (const char* command : {"compile a.pips -o a.pips",
                              "compile a.pips --to dlx -o ./d/../a.pips",
                              "compile a.pips -o link.mccw",
                              "compile c.mccw -o c.mccw",
                              "compile - --from pips -o link.mccw <a.pips",
                              "opt a.pips -o a.pips",
                              "opt a.pips -o link.mccw",
                              "opt a.mccw -p 3-4@r1c2-r1c3 -o a.mccw",
                              "solve a.pips --svg -o a.pips",
                              "solve a.pips --svg link.svg",
                              "report a.pips -o link.html",
                              "bench day.json -o new.csv -o day.json",
                              "bench d -o d/x.json",
                              "bench a.pips -o link.csv",
                              "generate --shape a.pips -o a.pips",
                              "generate --shape g-7.pips --seed 5 --count 3 -o g.pips",
                              "convert day.json --level easy -o day.json",
                              "convert a.pips -o hard.pips",
                              "convert d -o d/ --to pips",
                              "convert day.json d/x.pips -o alias/",
                              "convert d/x.pips -o d/new/../"}) {
    const Ran ran = sandbox.run(std::string("pips ") + command);
    EXPECT_EQ(ran.status, 2) << command;
    EXPECT_THAT(ran.err, HasSubstr("would replace the input")) << command;
    EXPECT_EQ(ran.out, "") << command;
    EXPECT_EQ(sandbox.run(fingerprint).out, before) << command;
  }
  EXPECT_EQ(sandbox.run("pips opt c.mccw -o c.mccw && pips count c.mccw").out,
            sandbox.run("cp docs/examples/coins.mccw c.mccw && pips count c.mccw").out);
  EXPECT_EQ(sandbox.run("pips generate --shape g-7.pips --seed 5 --count 2 -o g.pips").status, 0);
  EXPECT_EQ(sandbox.run("pips convert d/x.json -o d/ --to pips").status, 0);
}

TEST(Outputs, AnExtensionMustNameWhatIsWritten) {
  const Sandbox sandbox;
  for (const std::string command :
       {"compile -o out/x.xyz", "opt -o out/x.dlx", "solve --svg -o out/x.png", "report -o out/x.svg"}) {
    const Ran ran = sandbox.run("pips " + command + " docs/examples/small.pips");
    EXPECT_EQ(ran.status, 2) << command;
    EXPECT_THAT(ran.err, HasSubstr("this writes .")) << command;
  }
  EXPECT_EQ(sandbox.run("ls out").out, "");
  for (const std::string flags : {"-o out/x", "-o out/x.DLX", "--to dlx -o out/x.txt", "-o /dev/null"})
    EXPECT_EQ(sandbox.run("pips compile docs/examples/small.pips " + flags).status, 0) << flags;
}

TEST(Outputs, NoNameCarriesAControlCharacterToTheTerminal) {
  const Sandbox sandbox;
  sandbox.write("n\x1b\u009b.mccw", "a\x1b b\u009b | c\x7f\na\x1b c\x7f:\x1b // l\x1b\nb\u009b\n");
  for (const std::string command :
       {"solve", "solve --json", "count -v", "compile", "compile --to dlx", "bench --csv", "bench", "report",
        "opt --stats --diff", "sample", "solve --backend '\x1b'", "opt --passes '\u009b'"}) {
    const Ran ran = sandbox.run("pips " + command + " n*.mccw 2>&1");
    EXPECT_NE(ran.out, "") << command;
    for (const char* control : {"\x1b", "\x7f", "\u009b"})
      EXPECT_EQ(ran.out.find(control), std::string::npos) << command;
  }
}

TEST(Outputs, PrintableTextHasNoControlCharacters) {
  EXPECT_EQ(printable("a\x1b[1m\tb\x7f\u009b\x9b"), "a?[1m b???");
  EXPECT_EQ(printable("≠ → é \u00a0 \U0001F063"), "≠ → é \u00a0 \U0001F063");
  EXPECT_EQ(json_string("a\u009b\x7f"), R"("a\u009b\u007f")");
  EXPECT_EQ(json_string("≠\n"), R"("≠\n")");
}

}  // namespace
}  // namespace pips::testing
