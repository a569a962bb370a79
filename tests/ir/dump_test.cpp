#include "ir/dump.h"

#include <gmock/gmock.h>

#include <random>

#include "frontend/lower.h"
#include "frontend/puzzle_file.h"
#include "frontend/read_dump.h"
#include "ir/verifier.h"
#include "passes/pipeline.h"
#include "tests/support/brute_force.h"
#include "tests/support/input_errors.h"
#include "tests/support/random_instances.h"

namespace pips::testing {
namespace {

using ::testing::HasSubstr;

std::string small_dump() { return print_dump(lower(read_pips("AB\n\nA 1\nB =\n\n12").puzzles[0].puzzle)); }

std::string edited(std::string text, std::string_view from, std::string_view to) {
  return text.replace(text.find(from), from.size(), to);
}

TEST(Dump, HoldsTheBoardAndTheOptionsNumbers) {
  EXPECT_EQ(small_dump(), R"(//! pips-dump 1
//! dominoes 1-2
//! region A sum 1 0,0
//! region B equals 0,1
r1c1 r1c2 d1_2 sum_A | equal_B
d1_2 r1c1 r1c2 sum_A equal_B:2 // #1 1-2 on r1c1-r1c2
d1_2 r1c1 r1c2 sum_A=2 equal_B:1 // #2 2-1 on r1c1-r1c2
//! end
)");
}

TEST(Dump, PassesThroughTextGiveTheSameBytesAsInProcess) {
  std::mt19937_64 random(1);
  for (std::uint64_t seed = 0; seed < 150; ++seed) {
    Module module = lower(random_puzzle(seed, {.dominoes = 5}));
    std::string text = print_dump(module);
    for (int step = 0; step < 6; ++step) {
      Module parsed = read_dump(text).module;
      ASSERT_EQ(print_dump(parsed), text);
      const Pipeline pass{Stage{{&all_passes()[random() % all_passes().size()]}}};
      run_passes(parsed, pass);
      run_passes(module, pass);
      ASSERT_FALSE(verify(module)) << describe(*verify(module));
      text = print_dump(parsed);
      ASSERT_EQ(text, print_dump(module)) << "seed " << seed << ", " << pass[0].passes[0]->name;
    }
  }
}

TEST(Dump, BareCoversKeepTheirBytesNumbersAndSolutions) {
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    Module module;
    module.cover = random_cover(seed);
    if (module.cover.option_id_count() > 2) module.cover.remove(OptionId(1));
    const std::string text = print_dump(module);
    const Module parsed = parse_dump(text).module;
    ASSERT_EQ(print_dump(parsed), text);
    ASSERT_EQ(brute_force(parsed.cover), brute_force(module.cover)) << text;
  }
}

// Whatever is done to a dump, it is refused, or the passes keep its solutions.
TEST(Dump, AnEditedDumpIsRefusedOrStillSafe) {
  std::mt19937_64 random(2);
  int accepted = 0;
  for (std::uint64_t seed = 0; seed < 3000; ++seed) {
    Module module = lower(random_puzzle(seed, {.dominoes = 3, .solvable = true}));
    if (seed % 2 == 0) run_passes(module, parse_pipeline("residual,deficit"));
    std::string text = print_dump(module);
    const std::size_t place = text.find_first_of("0123456789", random() % text.size());
    if (place == std::string::npos) continue;
    if (seed % 3 == 0) text.erase(place, random() % 12);
    if (seed % 3 != 0) text[place] = static_cast<char>('0' + random() % 10);
    if (input_error_of([&] { module = read_dump(text).module; }) != "no error" || !module.board) continue;
    ++accepted;
    const SolutionSet before = brute_force(module.cover);
    for (const Pass& pass : all_passes()) run_passes(module, {Stage{{&pass}}});
    ASSERT_FALSE(verify(module)) << text;
    ASSERT_EQ(brute_force(module.cover), before) << text;
  }
  EXPECT_GT(accepted, 100);
}

TEST(Dump, EditsThatContradictTheBoardGetTheirLine) {
  const auto error = [](std::string_view from, std::string_view to) {
    return input_error_of([&] { read_dump(edited(small_dump(), from, to)); });
  };
  EXPECT_THAT(error("pips-dump 1", "pips-dump 3"), HasSubstr("line 1: the dump has version 3"));
  EXPECT_THAT(error("sum 1", "sun 1"), HasSubstr("line 3: unknown rule"));
  EXPECT_THAT(error("0,1", "0,0"), HasSubstr("line 5: in the board above: cell [0, 0]"));
  EXPECT_THAT(error("sum_A |", "sum_A[1:2] |"), HasSubstr("line 5: the board needs the primary item sum_A here"));
  EXPECT_THAT(error("sum_A |", "sum_A[1:] |"), HasSubstr("line 5: the board needs the primary item sum_A here"));
  EXPECT_THAT(error("r1c1 r1c2 d1_2", "//! placed 1-3@r1c1-r1c2\nr1c1 r1c2 d1_2"),
              HasSubstr("line 5: the puzzle has no"));
  EXPECT_THAT(error("r1c1 r1c2 d1_2", "r1c2 r1c1 d1_2"), HasSubstr("line 5: item 1 must be r1c1"));
  EXPECT_THAT(error("sum_A=2", "sum_A"), HasSubstr("line 7: the board needs 'd1_2 r1c1 r1c2 sum_A=2 equal_B:1' here"));
  EXPECT_THAT(error("r1c2 sum_A=2", "sum_A=2"), HasSubstr("line 7: option 2: its number stands for 2-1 on r1c1-r1c2"));
  EXPECT_THAT(error("#2", "#1"), HasSubstr("line 7: option #1 follows #1"));
  EXPECT_THAT(error("#2", "#3"), HasSubstr("line 7: the option's number"));
  EXPECT_THAT(error("// #2", "//"), HasSubstr("line 7: the option has no '// #NUMBER'"));
  EXPECT_THAT(error("//! end\n", ""), HasSubstr("cut short"));
  EXPECT_THAT(error("//! end\n", "//! end\n" + small_dump()), HasSubstr("line 9: a second dump"));
  EXPECT_THAT(error("//! pips-dump 1\n", ""), HasSubstr("no error")) << "with no version, it is a bare cover";
}

TEST(Dump, MalformedCoversGetTheirLineAndCause) {
  for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
           {"p p", "line 1: item 'p' is listed twice"},
           {"p[1:", "line 1: 'p[1:' is not an item"},
           {"p[0:1000000001]", "from 0 to 1000000000"},
           {"p | x[0:2]", "cannot have bounds"},
           {"p | x | y", "a second '|'"},
           {"p\n\np p", "line 3: the option names item 'p' twice"},
           {"p\np=-1", "line 2: a weight must be"},
           {"p\np:red", "cannot take a color"},
           {"p | x\np x=2", "cannot take a weight"},
           {"p | x\np x:", "no color follows"},
           {"p\np \\", "cut short"},
           {"// nothing", "empty"},
           {"p q\np \\ q", "only at its end"},
           {"| p q\np q\np", "a comment starts with '//'"},
           {"2|p q\np q", "is not an item"},
           {"p[5:]\np=9000000000000000000\np", "add up past the limit"},
           {"p[900000000:]\np=800000000\np=800000000", "add up past the limit of 1000000000"},
           {"//! pips-dump 2\n5%\n//! end", "'5%' is written '5%25'"},
       })
    EXPECT_THAT(input_error_of([&text = text] { parse_dump(text); }), HasSubstr(message)) << text;
}

TEST(Dump, BothDialectsGiveTheSameCover) {
  const ParsedCover knuth = parse_dlx("| note\r\n2|p 0:3|a_long_name | x\r\nx\r\n\r\np\tx:red\r\np a_long_name");
  const ParsedCover ours =
      parse_dump("// note\np[2] a_long_name[0:3] \\\n | x\nx\np x:red a_long_name=0//\np \\// \n a_long_name=1");
  EXPECT_EQ(print_dump(knuth.module),
            "//! pips-dump 1\np[2:2] a_long_name[0:3] | x\np x:red // #2\np a_long_name // #3\n//! end\n");
  EXPECT_EQ(print_dump(ours.module), print_dump(knuth.module));
  EXPECT_THAT(knuth.warnings, ::testing::ElementsAre("line 3: ignored an option with no primary item"));
}

TEST(Dump, AnyNameSurvivesAndNoControlCharacterIsPrinted) {
  const Module module =
      parse_dlx("a=2 b[1] 5% \\ \x1b[2J \u009b é | c\na=2 5% \\ c:// | \x1b[1m\nb[1] \x1b[2J \u009b é c://").module;
  const std::string text = print_dump(module);
  EXPECT_THAT(text, HasSubstr("//! pips-dump 2\na%3D2 b%5B1%5D 5%25 %5C %1B%5B2J %C2%9B é | c\n"));
  EXPECT_EQ(text.find('\x1b'), std::string::npos);
  const Module read = parse_dump(text).module;
  EXPECT_EQ(read.names.items, module.names.items);
  EXPECT_EQ(read.names.colors, module.names.colors);
  EXPECT_EQ(brute_force(read.cover), (SolutionSet{{0, 1}}));
  EXPECT_EQ(DumpPrinter(read).labeled(OptionId(0)), "a=2 5% \\ c:// // ?[1m");
}

TEST(Dump, AColorThatIsNotPrintedLeavesTheVersionAlone) {
  EXPECT_THAT(print_dump(parse_dlx("p | x\np\nx://").module), HasSubstr("pips-dump 1"));
}

TEST(Dump, APuzzleTakesItemsOfAnyName) {
  std::string text = edited(edited(small_dump(), "sum_A |", "sum_A mine[0:1] |"), "equal_B\n", "equal_B side\n");
  text = edited(edited(text, "equal_B:2", "equal_B:2 mine=2 side:left"), "pips-dump 1", "pips-dump 2");
  const Module module = read_dump(text).module;
  EXPECT_EQ(print_dump(module), text);
  EXPECT_THAT(brute_force(module.cover), ::testing::IsEmpty());
}

TEST(Verifier, FindsEachBrokenInvariantOfACover) {
  const ItemId primary(0);
  const ItemId secondary(1);
  for (const auto& [entries, cause] : std::vector<std::pair<std::vector<Entry>, std::string>>{
           {{Entry::weighted(ItemId(2))}, "there is no item 2"},
           {{Entry::weighted(primary), Entry::weighted(primary)}, "twice"},
           {{Entry::weighted(primary, 0)}, "no weight on a primary"},
           {{Entry::weighted(primary, 1'000'000'001)}, "must be from 0 to"},
           {{Entry::colored(primary, 1)}, "cannot take a color"},
           {{Entry::weighted(primary), Entry::weighted(secondary, 2)}, "cannot take a weight"},
           {{Entry::weighted(secondary)}, "no weight on a primary"},
       }) {
    Module module;
    module.cover.add_primary();
    module.cover.add_secondary();
    EXPECT_FALSE(verify(module));
    module.cover.add_option(entries);
    EXPECT_THAT(verify(module).value_or(Fault{}).cause, HasSubstr(cause));
  }
}

}  // namespace
}  // namespace pips::testing
