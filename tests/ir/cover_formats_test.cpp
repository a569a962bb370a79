#include <gmock/gmock.h>

#include <random>

#include "ir/dump.h"
#include "ir/open_bounds.h"
#include "ir/support/format.h"
#include "ir/verifier.h"
#include "ir/word_scanner.h"
#include "tests/support/brute_force.h"
#include "tests/support/input_errors.h"

namespace pips::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

TEST(WordScanner, SplitsAsThePlainFunctionsDo) {
  std::mt19937_64 random(1);
  constexpr std::string_view kBytes = "aaaaaaaaabbbbbb!\x01\x1f\x7f\x80\xa0\xff  \t\f\r\n";
  for (int trial = 0; trial < 5000; ++trial) {
    std::string text(random() % 60, ' ');
    for (char& c : text) c = kBytes[random() % kBytes.size()];
    WordScanner scanner(text);
    LineReader lines(text);
    while (const std::optional<Line> line = lines.next()) {
      ASSERT_TRUE(scanner.next_line());
      ASSERT_EQ(scanner.line(), line->number);
      std::string_view rest = line->text;
      for (std::uint64_t words = random() % 8; words > 0; --words) {
        const ScannedWord expected = ScannedWord::of(take_word(rest));
        ASSERT_EQ(scanner.next_word(), expected);
      }
    }
    ASSERT_FALSE(scanner.next_line());
  }
}

TEST(CoverFormats, NamesThatShareTheirStartStayApart) {
  std::string items;
  std::string options;
  for (std::size_t length = 1; length < 40; ++length) {
    for (const char last : {'a', 'b'}) {
      items += std::string(length, 'n') + last + ' ';
      options += std::string(length, 'n') + last + '\n';
    }
  }
  const Cover cover = parse_dlx(items + '\n' + options).module.cover;
  for (const OptionId option : cover.options())
    EXPECT_THAT(cover.entries(option), ElementsAre(Entry::weighted(ItemId(option))));
}

TEST(CoverFormats, TheBarNeedsNoBlanks) {
  const std::string clean = print_dump(parse_dump("a b | c\na c").module);
  for (const std::string text : {"a b |c\na c", "a b| c\na c", "a b|c\na c"}) {
    EXPECT_EQ(print_dump(parse_dlx(text).module), clean) << text;
    EXPECT_EQ(print_dump(parse_dump(text).module), clean) << text;
  }
}

TEST(CoverFormats, ANameMayHoldAnEqualsSign) {
  const Module module = parse_dump("x=1 x[2] | y=2\nx=1 y=2:red\nx=2 y=2:red\nx=1=1 x").module;
  EXPECT_EQ(brute_force(module.cover), (SolutionSet{{0, 1}}));
}

TEST(CoverFormats, ACommentAfterAnOptionIsItsLabel) {
  for (const Module& module : {parse_dump("a b // items\na // early shift \nb\na \\\n b// both").module,
                               parse_dlx("a b\na | early shift \nb\na b | both").module}) {
    EXPECT_THAT(module.names.labels, ElementsAre("early shift", "", "both"));
    EXPECT_EQ(parse_dump(print_dump(module)).module.names.labels, module.names.labels);
  }
}

TEST(CoverFormats, AnOpenBoundHasTheSolutionsOfAHugeOne) {
  std::mt19937_64 random(2);
  for (int trial = 0; trial < 300; ++trial) {
    const std::int64_t low = trial % 2 == 0 ? 0 : static_cast<std::int64_t>(random() % 20);
    std::vector<std::int64_t> weights(6);
    std::string text = format("//! pips-dump 2\nw[{}:] few[0:3]\n", low);
    for (std::size_t index = 0; index < weights.size(); ++index) {
      weights[index] = static_cast<std::int64_t>(2 + random() % (random() % 8 == 0 ? 5'000'000'000 : 9));
      text += format("w={} few // #{}\n", weights[index], index + 1);
    }
    const Module module = parse_dump(text += "//! end\n").module;
    ASSERT_FALSE(verify(module));
    ASSERT_EQ(print_dump(module), text);
    ASSERT_EQ(weights_on(module, ItemId(0)), weights);
    std::size_t expected = 0;
    for (std::uint64_t chosen = 0; chosen < 64; ++chosen) {
      std::int64_t total = 0;
      for (const int option : SetBits{chosen}) total += weights[option];
      expected += total >= low && std::popcount(chosen) <= 3 ? 1 : 0;
    }
    ASSERT_EQ(brute_force(module.cover).size(), expected) << text;
  }
}

TEST(CoverFormats, Dlx5CostsAreWeightsOnAnItem) {
  const ParsedCover parsed = parse_dlx("a b | x\na |7\nb |2 x |3\na b |0\nx |4\na |5000000000000");
  EXPECT_EQ(print_dump(parsed.module),
            "//! pips-dump 2\na b cost[0:] | x\na cost=7 // #1\nb x cost=5 // #2\na b // #3\n"
            "a cost=5000000000000 // #5\n//! end\n");
  EXPECT_EQ(brute_force(parse_dlx("a 0:6|cost\na |7\na |6").module.cover), (SolutionSet{{1}}));
  EXPECT_THAT(input_error_of([] { parse_dlx("a cost\na |7"); }), HasSubstr("line 2: costs go to an item 'cost'"));
  EXPECT_THAT(input_error_of([] { parse_dlx("a\na | 7"); }), HasSubstr("line 2: a cost is written |7"));
  EXPECT_THAT(input_error_of([] { parse_dlx("a\na |-7"); }), HasSubstr("line 2: a cost must be"));
}

TEST(CoverFormats, ASlashCommentIsNotTakenForKnuthsItems) {
  EXPECT_THAT(input_error_of([] { parse_dlx("// a b\na b\na\nb"); }), HasSubstr("line 1: a comment starts with '|'"));
  EXPECT_EQ(brute_force(parse_dlx("// a\n// a").module.cover).size(), 1U);
}

TEST(CoverFormats, EcNumbersItsItems) {
  const std::string expected = "//! pips-dump 1\n1 2 3\n1 2 // #1\n3 // #2\n//! end\n";
  for (const std::string text : {"p ec 3\ns 1 2\ns 3", "c note\r\n\r\np ec 3 2\r\ns 1\t2 0\r\nc\r\n s 3 0\r\n"})
    EXPECT_EQ(print_dump(parse_ec(text).module), expected);
  for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
           {"s 1", "line 1: the first line"},
           {"p cnf 3 2", "line 1: the first line"},
           {"p ec 2\ns 3", "line 2: an item must be a whole number from 1 to 2"},
           {"p ec 2\ns 0 1", "line 2: an item must be"},
           {"p ec 2\ns 1\ns 1 0", "line 3: only some options end in 0"},
           {"p ec 2\ns 1 1", "line 2: the option names item '1' twice"},
           {"p ec 2\n1 2", "line 2: a line starts with 's'"},
           {"p ec 2 3\ns 1 2", "line 1: this promises 3 options, and the file has 1"},
       })
    EXPECT_THAT(input_error_of([&text = text] { parse_ec(text); }), HasSubstr(message)) << text;
}

}  // namespace
}  // namespace pips::testing
