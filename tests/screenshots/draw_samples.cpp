// Draws the screenshots that the manual and the tests of the page use, each with its puzzle beside it as JSON.
//
// usage: pips-draw-screenshots REPOSITORY
#include <iostream>

#include "ir/support/format.h"
#include "pips/files.h"
#include "pips/generate.h"
#include "tests/support/game_puzzles.h"
#include "tests/support/game_screen.h"

int main(int count, char** arguments) {
  using namespace pips;
  if (count != 2) {
    std::cerr << "usage: pips-draw-screenshots REPOSITORY\n";
    return 2;
  }
  const Generated made = generate({.seed = 3, .dominoes = 8});
  const Puzzle& puzzle = made.puzzle;
  Position placed(puzzle.dominoes.size());
  for (const int index : {1, 4, 6}) placed[index] = made.solution[index];
  const auto save = [&](std::string_view name, const screenshot::Bitmap& bitmap, const Position& shown) {
    write_file(format("{}/{}.png", arguments[1], name), testing::as_png(bitmap));
    write_file(format("{}/tests/screenshots/{}.json", arguments[1], stem_of(name)), write_json(puzzle, shown));
  };
  save("docs/examples/screenshot", testing::draw_game_screen(puzzle, placed, {}).bitmap, placed);
  save("tests/screenshots/dark", testing::draw_game_screen(puzzle, {}, {.dark = true, .navy = true}).bitmap, {});
  save("tests/screenshots/no-tray", testing::draw_game_screen(puzzle, {}, {.tray = false}).bitmap, {});

  testing::GameScreen screen = testing::draw_game_screen(puzzle, {}, {});
  const Region& region = *std::ranges::find(puzzle.regions, Rule::sum, &Region::rule);
  const screenshot::Point badge = screen.lattice.badge_center(std::ranges::max(region.cells));
  testing::paint_box(screen.bitmap, {badge - screenshot::Point{9, 1}, badge + screenshot::Point{9, 8}},
                     {255, 255, 255});
  save("tests/screenshots/smudged", screen.bitmap, {});
}
