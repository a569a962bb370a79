#include <gmock/gmock.h>

#include <algorithm>

#include "frontend/puzzle_file.h"
#include "ir/support/text.h"
#include "tests/support/random_instances.h"
#include "tools/render/terminal/draw_board.h"

namespace pips::testing {
namespace {

TEST(DrawBoard, ShowsRegionsBesideDominoesAndMarks) {
  const StoredPuzzle stored = read_pips("AAB\n-.B\n-..\n\nA <>\nB 9\n\n34 31 52\n\n34@r1c3-r2c3").puzzles[0];
  const Overlay overlay{stored.placed, {{0, 1}}};
  EXPECT_EQ(draw_board(stored.puzzle, overlay, {}) + draw_tray(stored.puzzle, stored.placed, {}),
            R"(      1     2     3             1     2     3
   ╭───────────┬─────╮                   ╭─────╮
 1 │ A ≠   [A] │ B 9 │     1    ·    [·] │  3  │
   ├─────┬─────┤     │                   │     │
 2 │  ·  │     │  B  │     2    ·        │  4  │
   ├─────┤     ╰─────╯                   ╰─────╯
 3 │  ·  │                 3    ·
   ╰─────╯
Tray: 3-1 5-2
)");
}

TEST(DrawBoard, AsciiHasNoOtherBytesAndColorChangesNoCharacter) {
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    const Puzzle puzzle = random_puzzle(seed, {.dominoes = 10, .top = 12});
    const auto is_ascii = [](char c) { return c == '\n' || (c >= ' ' && c <= '~'); };
    EXPECT_TRUE(std::ranges::all_of(draw_regions(puzzle, {}, {.ascii = true}), is_ascii));
    std::string colored = draw_regions(puzzle, {}, {.color = true});
    ASSERT_NE(colored.find('\x1b'), std::string::npos);
    for (std::size_t code = 0; (code = colored.find('\x1b')) != std::string::npos;)
      colored.erase(code, colored.find('m', code) + 1 - code);
    EXPECT_EQ(colored, draw_regions(puzzle, {}, {}));
  }
}

TEST(DrawBoard, StacksItsPicturesOnANarrowTerminal) {
  const StoredPuzzle stored = read_pips("----\n\n12 34\n\n12@r1c1-r1c2").puzzles[0];
  const std::string picture = draw_board(stored.puzzle, {stored.placed}, {.width = 40});
  LineReader lines(picture);
  while (const std::optional<Line> line = lines.next()) EXPECT_LE(display_width(line->text), 40U);
}

TEST(DrawBoard, FarApartAndScatteredCellsStaySmall) {
  Puzzle puzzle;
  for (int index = 0; index < 1000; ++index) {
    puzzle.dominoes.push_back({1, 2});
    puzzle.regions.push_back({"", Rule::empty, 0, {{900 * index, 900 * index}, {900 * index, 900 * index + 1}}});
    if (index != 1 && index != 999) continue;
    const std::string picture = draw_regions(puzzle, {}, {});
    EXPECT_LT(picture.size(), 400 * puzzle.dominoes.size());
    EXPECT_THAT(picture, ::testing::HasSubstr("901"));
  }
}

}  // namespace
}  // namespace pips::testing
