#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/support/markup.h"
#include "tests/support/random_instances.h"
#include "tools/render/draw/board_svg.h"
#include "tools/render/draw/markup.h"
#include "tools/render/draw/outline.h"
#include "tools/render/draw/page.h"

namespace pips::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

Puzzle one_domino(Domino domino, const std::string& name = "A") {
  return {{domino}, {{name, Rule::less, 9, {{-4, 7}, {-3, 7}}}}};
}

TEST(Markup, EscapesTagsQuotesAndBytesThatXmlForbids) {
  EXPECT_EQ(escape_markup("<a b=\"c\">'&é"), "&lt;a b=&quot;c&quot;&gt;&#39;&amp;é");
  EXPECT_EQ(escape_markup("a\x01z\xE9<\xC3"), "a\uFFFDz\uFFFD&lt;\uFFFD");
}

TEST(Markup, ShortensByCharacters) {
  EXPECT_EQ(shortened("ééé", 3), "ééé");
  EXPECT_EQ(shortened("éééé", 3), "éé…");
}

TEST(Outline, HasALoopForEachPartAndHoleAndAnArcForEachCorner) {
  const Shape ring_and_dot{{0, 0}, {0, 1}, {0, 2}, {1, 0}, {1, 2}, {2, 0}, {2, 1}, {2, 2}, {3, 3}};
  EXPECT_EQ(occurrences(outline_of(ring_and_dot, 2, 8), "Z"), 3U);
  EXPECT_EQ(occurrences(outline_of(ring_and_dot, 2, 8), "a"), 12U);
  EXPECT_EQ(parts_of(ring_and_dot).size(), 2U);
  EXPECT_EQ(outline_of({{0, 0}}, 2, 8),
            "M50 2a8 8 0 0 1 8 8L58 50a8 8 0 0 1 -8 8L10 58a8 8 0 0 1 -8 -8L2 10a8 8 0 0 1 8 -8Z");
}

TEST(BoardSvg, ShowsEveryCellDominoAndPipOnceInAnyPosition) {
  for (int seed = 0; seed < 40; ++seed) {
    Solution laid;
    const Puzzle puzzle = random_puzzle(seed, {.dominoes = 1 + seed % 9, .top = 9, .solvable = true}, &laid);
    const std::size_t placed = seed % (laid.size() + 1);
    const std::string svg = draw_board_file(puzzle, {.position = {laid.begin(), laid.begin() + placed}}, "title");
    std::size_t pips = 0;
    for (const Domino domino : puzzle.dominoes) pips += domino.first + domino.second;
    ASSERT_TRUE(is_well_formed(svg)) << "seed " << seed;
    ASSERT_EQ(occurrences(svg, "class=\"cell\""), 2 * laid.size());
    ASSERT_EQ(occurrences(svg, "class=\"domino placed\""), placed);
    ASSERT_EQ(occurrences(svg, "class=\"domino in-tray\""), laid.size() - placed);
    ASSERT_EQ(occurrences(svg, "h.01"), pips);
  }
}

TEST(BoardSvg, PutsEachHalfOnItsCellAndUsesNumeralsPastNine) {
  const std::string svg = draw_board_svg(one_domino({12, 3}), {.position = {CellPair{{{-3, 7}, {-4, 7}}}}});
  EXPECT_THAT(svg, HasSubstr("12-3 on r2c1-r1c1"));
  EXPECT_THAT(svg, HasSubstr(R"(data-half="1" data-row="-4" data-column="7")"));
  EXPECT_THAT(svg, HasSubstr(R"(y="-52">3</text>)"));
  EXPECT_THAT(svg, Not(HasSubstr("class=\"pips\"")));
}

TEST(BoardSvg, ClosesUpTheGapBetweenFarIslands) {
  const Puzzle puzzle{{{1, 2}}, {{"A", Rule::sum, 3, {{0, -1'000'000}, {0, 1'000'000}}}}};
  const std::string svg = draw_board_svg(puzzle, {.tray = false});
  EXPECT_THAT(svg, HasSubstr(R"(viewBox="0 0 344 104")"));
  EXPECT_EQ(occurrences(svg, "class=\"name\""), 2U);
}

TEST(BoardSvg, DrawsAnUnfinishedPuzzleOnACanvas) {
  const BoardPicture picture{.names = true, .canvas = CellBox{{-4, 6}, {-2, 8}}};
  EXPECT_EQ(occurrences(draw_board_svg({}, picture), "class=\"hole\""), 9U);
  EXPECT_EQ(occurrences(draw_board_svg(one_domino({1, 2}), picture), "class=\"hole\""), 7U);
}

TEST(BoardSvg, UserTextStaysText) {
  const std::string tag = "<b>\"&";
  const BoardPicture picture{.notes = {{{-4, 7}, {tag, tag, tag, 0.5}}}, .names = true};
  const std::string svg = draw_board_file(one_domino({1, 2}, tag), picture, tag);
  EXPECT_TRUE(is_well_formed(svg));
  EXPECT_EQ(occurrences(svg, escape_markup(tag)), 6U);
}

TEST(Page, UserTextStaysText) {
  const std::string tag = "<script>";
  const std::string html = render_page({tag, tag, "", page_section(tag, tag, page_headline(tag, tag))});
  EXPECT_THAT(html, Not(HasSubstr(tag)));
  EXPECT_EQ(occurrences(html, "&lt;script&gt;"), 7U);
}

}  // namespace
}  // namespace pips::testing
