#include "pips/screenshot.h"

#include <gmock/gmock.h>
#include <zlib.h>

#include <random>

#include "frontend/screenshot/decode/decode.h"
#include "tests/support/game_puzzles.h"
#include "tests/support/game_screen.h"
#include "tests/support/input_errors.h"
#include "tests/support/run_pips.h"
#include "tests/support/screenshot_corpus.h"
#include "tools/lib/screenshot/checked_reading.h"

namespace pips::testing {
namespace {

using screenshot::Bitmap;
using screenshot::Box;
using screenshot::Point;

Instance read_bitmap(const Bitmap& bitmap) { return read_screenshot(bitmap.rgba, bitmap.width, bitmap.height); }

std::string refusal_of_bitmap(const Bitmap& bitmap) {
  return input_error_of([&] { read_bitmap(bitmap); });
}

void expect_reads_as(const Bitmap& bitmap, const StoredPuzzle& truth) {
  Instance read;
  ASSERT_EQ(input_error_of([&] { read = read_bitmap(bitmap); }), "no error");
  EXPECT_EQ(meaning_of(*read.puzzle, read.placed), meaning_of(truth.puzzle, truth.placed));
}

Bitmap drawn_screen(const StoredPuzzle& stored, const ScreenStyle& style = {}) {
  return draw_game_screen(stored.puzzle, stored.placed, style).bitmap;
}

// Two rows of two cells: the given regions, and the dominoes 1-2 and 3-5.
StoredPuzzle square_puzzle(Region top, Region bottom) {
  top.cells = {{0, 0}, {0, 1}};
  bottom.cells = {{1, 0}, {1, 1}};
  return {{{{1, 2}, {3, 5}}, {top, bottom}}, Position(2)};
}

Region region_with(Rule rule, int target = 0) { return {"", rule, target, {}}; }

ScreenStyle random_style(std::mt19937& random) {
  const float pitch = 42 + random() % 400 / 10.0F;
  return {.pitch = pitch,
          .tile = pitch * (0.65F + random() % 50 / 100.0F),
          .dark = random() % 3 == 0,
          .outline = static_cast<Outline>(random() % 2),
          .slot = static_cast<Slot>(random() % 3),
          .turn_tiles = random() % 4 == 0,
          .navy = random() % 2 == 0,
          .label_height = 0.2F + random() % 10 / 100.0F,
          .first_color = static_cast<int>(random() % 6)};
}

TEST(Screenshot, ReadsBoardsInPlayInEveryStyle) {
  for (unsigned seed = 0; seed < 24; ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 random(seed);
    const int dominoes = 4 + random() % 13;
    StoredPuzzle stored = game_puzzle(seed, dominoes, random() % (dominoes + 1));
    if (seed % 3 == 0) std::ranges::reverse(stored.placed);  // The player has gone wrong.
    const Bitmap bitmap = drawn_screen(stored, random_style(random));
    expect_reads_as(seed % 2 == 0 ? bitmap : screenshot::decode(as_jpeg(bitmap, 70, seed % 4 == 1)), stored);
  }
}

TEST(Screenshot, ReadsEverySignAndDigit) {
  std::vector<Region> regions{region_with(Rule::equals), region_with(Rule::unequal)};
  for (const int target : {0, 7, 18, 29, 36, 45, 63})
    for (const Rule rule : {Rule::sum, Rule::less, Rule::greater}) regions.push_back(region_with(rule, target));
  for (const Region& region : regions) {
    const Bitmap bitmap = drawn_screen(square_puzzle(region, region_with(Rule::empty)));
    const screenshot::Reading reading = screenshot::read_pixels(bitmap.picture());
    EXPECT_TRUE(reading.is_sure()) << badge_of(region);
    EXPECT_EQ(badge_of(reading.puzzle.regions.at(0)), badge_of(region));
  }
}

TEST(Screenshot, TellsTheDoubleBlankFromAGapAmongDominoes) {
  const std::vector<CellPair> ring{
      {{{0, 0}, {0, 1}}}, {{{0, 2}, {0, 3}}}, {{{1, 0}, {2, 0}}}, {{{1, 3}, {2, 3}}}, {{{2, 1}, {2, 2}}}};
  StoredPuzzle stored{{{{1, 2}, {3, 4}, {5, 6}, {2, 2}, {0, 6}}, {{"A", Rule::sum, 3, {{0, 0}, {0, 1}}}}},
                      {ring.begin(), ring.end()}};
  for (std::size_t index = 1; index < ring.size(); ++index)
    stored.puzzle.regions.push_back({"", Rule::empty, 0, {ring[index][0], ring[index][1]}});
  expect_reads_as(drawn_screen(stored), stored);  // A hole.
  const StoredPuzzle unplayed{stored.puzzle, Position(ring.size())};
  expect_reads_as(drawn_screen(unplayed, {.rim = 0.08F}), unplayed);

  stored.puzzle.regions.push_back({"", Rule::empty, 0, {{1, 1}, {1, 2}}});
  stored.puzzle.dominoes.push_back({0, 0});
  stored.placed.emplace_back();
  expect_reads_as(drawn_screen(stored), stored);  // Bare cells.

  stored.placed.back() = CellPair{{{1, 1}, {1, 2}}};
  expect_reads_as(drawn_screen(stored), stored);
}

TEST(Screenshot, KeepsIslandsThatAreCovered) {
  const StoredPuzzle stored{{{{1, 2}, {3, 5}, {4, 4}},
                             {{"", Rule::empty, 0, {{0, 0}, {0, 1}}},
                              {"A", Rule::sum, 8, {{2, 0}, {2, 1}}},
                              {"B", Rule::equals, 0, {{2, 3}, {2, 4}}}}},
                            {CellPair{{{0, 0}, {0, 1}}}, std::nullopt, CellPair{{{2, 3}, {2, 4}}}}};
  for (const bool dark : {false, true})
    expect_reads_as(screenshot::decode(as_jpeg(drawn_screen(stored, {.dark = dark}), 70)), stored);
}

TEST(Screenshot, ReadsUnderOtherToneCurves) {
  const StoredPuzzle stored = game_puzzle(5, 12, 4);
  for (const bool dark : {false, true})
    for (const double gamma : {0.9, 1.2}) {
      Bitmap bitmap = drawn_screen(stored, {.dark = dark});
      for (std::uint8_t& byte : bitmap.rgba) byte = 255 * std::pow(byte / 255.0, gamma);
      expect_reads_as(bitmap, stored);
    }
}

TEST(Screenshot, SeesThroughANightFilter) {
  const StoredPuzzle stored = game_puzzle(1, 8, 3);
  Bitmap bitmap = drawn_screen(stored);
  for (std::size_t index = 0; index < bitmap.rgba.size(); ++index) bitmap.rgba[index] *= 0.95 - 0.07 * (index % 4);
  expect_reads_as(bitmap, stored);
}

// Whatever is cut off or painted over, the answer is the truth or a refusal.
TEST(Screenshot, NeverMisreadsAPictureWithAPartMissing) {
  int refused = 0;
  for (unsigned seed = 0; seed < 40; ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 random(seed);
    const StoredPuzzle stored = game_puzzle(seed, 6, random() % 7);
    Bitmap bitmap = drawn_screen(stored, {.pitch = 48, .tile = 40, .dark = seed % 3 == 0});
    const Point size{1.0F * bitmap.width, 1.0F * bitmap.height};
    const Point point{1.0F * (random() % bitmap.width), 1.0F * (random() % bitmap.height)};
    if (seed % 2 == 0)
      bitmap = cropped(bitmap, seed % 4 == 0 ? Box{point * 0.4F, size} : Box{{}, size - point * 0.4F});
    else
      paint_box(bitmap, Box::around(point, 45), {90, 90, 90});
    if (refusal_of_bitmap(bitmap) == "no error")
      expect_reads_as(bitmap, stored);
    else
      ++refused;
  }
  EXPECT_THAT(refused, ::testing::AllOf(::testing::Gt(10), ::testing::Lt(40)));
}

TEST(Screenshot, SaysWhatIsMissing) {
  const StoredPuzzle stored = square_puzzle(region_with(Rule::sum, 3), region_with(Rule::sum, 8));
  const Bitmap bare = drawn_screen(stored, {.tray = false});
  EXPECT_EQ(refusal_of_bitmap(bare), "the tray is not in the picture");
  EXPECT_TRUE(screenshot::read_pixels(bare.picture()).tray_missing);

  GameScreen screen = draw_game_screen(stored.puzzle, {}, {});
  paint_box(screen.bitmap, screen.slots[1], {255, 255, 255});
  EXPECT_EQ(refusal_of_bitmap(screen.bitmap),
            "found 4 cells to cover but 1 domino in the tray, so some may be cut off or hidden");

  screen = draw_game_screen(stored.puzzle, {}, {});
  paint_box(screen.bitmap, Box::around(screen.lattice.badge_center({0, 1}), 10), {146, 81, 202});
  EXPECT_EQ(refusal_of_bitmap(screen.bitmap), "could not read the badge at r1c2");

  EXPECT_THAT(refusal_of_bitmap(drawn_screen(square_puzzle(region_with(Rule::sum, 3), region_with(Rule::sum, 9)))),
              ::testing::StartsWith("as read, the puzzle has no solution"));
}

TEST(Screenshot, TheSolverChoosesOnlyIfOneCandidateMakesSense) {
  // A faint pip in the middle of the 2 could make it a 3.
  const auto with_faint_pip = [](const StoredPuzzle& stored) {
    GameScreen screen = draw_game_screen(stored.puzzle, {}, {});
    const Box slot = screen.slots[0];
    paint_box(screen.bitmap, Box::around(slot.center() + Point{slot.width() / 4, 0}, 4.5F), {0, 0, 0}, 0.2F);
    EXPECT_EQ(screenshot::read_pixels(screen.bitmap.picture()).doubts.size(), 1);
    return screen.bitmap;
  };
  const StoredPuzzle tight = square_puzzle(region_with(Rule::sum, 3), region_with(Rule::sum, 8));
  expect_reads_as(with_faint_pip(tight), tight);
  EXPECT_THAT(refusal_of_bitmap(with_faint_pip(square_puzzle(region_with(Rule::less, 6), region_with(Rule::sum, 8)))),
              ::testing::MatchesRegex("domino 1 of the tray could be 1-[23] or 1-[23]"));
}

TEST(Screenshot, AnIllegibleBadgeIsNotLeftToTheSolver) {
  screenshot::Reading reading;
  reading.puzzle = square_puzzle({"A", Rule::sum, 9, {}}, {"B", Rule::sum, 8, {}}).puzzle;
  reading.doubts.push_back({0, {}, "the badge", true, {{Rule::sum, 9}, {Rule::sum, 3}}});
  const screenshot::Reading settled = screenshot::checked_by_solving(reading);
  EXPECT_TRUE(settled.is_sure());
  EXPECT_EQ(settled.puzzle.regions[0].target, 3);

  reading.doubts[0].legible = false;
  EXPECT_EQ(screenshot::complaints_of(screenshot::checked_by_solving(reading)), "could not read the badge");
}

TEST(Screenshot, RefusesWhatIsNotTheGame) {
  std::mt19937 random(1);
  for (const int side : {1, 3, 300}) {
    Bitmap bitmap{side, side, std::vector<std::uint8_t>(4 * side * side)};
    for (std::uint8_t& byte : bitmap.rgba) byte = random();
    EXPECT_EQ(refusal_of_bitmap(bitmap), "no Pips board was found in the picture");
  }
  EXPECT_EQ(refusal_of_bitmap({0, 0}), "the picture is empty");
  EXPECT_EQ(refusal_of_bitmap({2, 2, {1, 2, 3}}), "3 bytes are not 2 by 2 pixels of 4 bytes each");
}

TEST(Screenshot, RefusesDamagedAndHugeFiles) {
  const auto refusal = [](const std::string& file) {
    return input_error_of([&] { parse_input(file, {.from = "png"}); });
  };
  const Bitmap bitmap = drawn_screen(game_puzzle(1, 4, 0));
  std::string png = as_png(bitmap);
  std::string jpeg = as_jpeg(bitmap, 80);
  EXPECT_THAT(refusal(png.substr(0, png.size() / 2)), ::testing::StartsWith("could not decode the PNG file"));
  EXPECT_THAT(refusal(jpeg.substr(0, jpeg.size() / 2)), ::testing::StartsWith("could not decode the JPEG file"));
  EXPECT_EQ(refusal(std::string(jpeg).insert(jpeg.find("\xff\xdb"), "stray")), "no error");
  EXPECT_THAT(refusal("GIF89a"), ::testing::StartsWith("the file is neither PNG nor JPEG"));

  png.replace(16, 8, std::string("\0\0\x75\x30\0\0\x75\x30", 8));
  const uLong checksum = crc32(0, reinterpret_cast<const Bytef*>(&png[12]), 17);
  for (int byte = 0; byte < 4; ++byte) png[29 + byte] = static_cast<char>(checksum >> (24 - 8 * byte));
  jpeg.replace(jpeg.find("\xff\xc0") + 5, 4, "u0u0");
  for (const std::string& file : {png, jpeg})
    EXPECT_THAT(refusal(file), ::testing::StartsWith("the picture is 30000 by 30000 pixels, past the limit"));
}

TEST(Screenshot, CommandsTakeEachExtension) {
  const StoredPuzzle stored = game_puzzle(2, 6, 2);
  const Bitmap bitmap = drawn_screen(stored);
  const Sandbox sandbox;
  sandbox.write("a.PNG", as_png(bitmap));
  sandbox.write("b.jpg", as_jpeg(bitmap, 80));
  sandbox.write("c.jpeg", as_png(bitmap));  // Messengers rename files.
  for (const std::string input : {"a.PNG", "b.jpg", "c.jpeg", "- --from png < a.PNG"}) {
    const Ran ran = sandbox.run("pips convert --to json " + input);
    ASSERT_EQ(ran.status, 0) << ran.err;
    const StoredPuzzle read = read_json(ran.out).puzzles.at(0);
    EXPECT_EQ(meaning_of(read.puzzle, read.placed), meaning_of(stored.puzzle, stored.placed));
  }
  EXPECT_EQ(sandbox.run("pips hint a.PNG").status, 0);
  const Ran refused = sandbox.run("pips hint tests/screenshots/no-tray.png");
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.err, ::testing::HasSubstr("no-tray.png: the tray is not in the picture"));
}

TEST(Screenshot, AFolderGivesItsPicturesOnlyIfItHasNothingElse) {
  const Sandbox sandbox;
  const StoredPuzzle stored = game_puzzle(2, 4, 0);
  sandbox.write("out/picture.png", as_png(drawn_screen(stored)));
  EXPECT_THAT(sandbox.run("pips count out").lines(), ::testing::ElementsAre(::testing::StartsWith("picture: ")));
  sandbox.write("out/typed.json", write_json(stored.puzzle));
  EXPECT_THAT(sandbox.run("pips count out").lines(), ::testing::ElementsAre(::testing::StartsWith("typed: ")));
}

TEST(Screenshot, ReadsTheRealOnes) {
  const char* corpus = std::getenv("PIPS_CORPUS");
  if (corpus == nullptr) GTEST_SKIP() << "PIPS_CORPUS is not set; drawn screens stand in for it";
  for (const RealScreenshot& real : real_screenshots(corpus)) {
    SCOPED_TRACE(real.path);
    Instance read;
    ASSERT_EQ(input_error_of([&] { read = read_input(real.path).instances.at(0); }),
              real.shows_tray ? "no error" : "the tray is not in the picture");
    if (!real.shows_tray) continue;
    EXPECT_EQ(meaning_of(*read.puzzle), meaning_of(real.puzzle));
    EXPECT_EQ(std::count(read.placed.begin(), read.placed.end(), std::nullopt),
              real.is_solved ? 0 : std::ssize(read.placed));
  }
}

}  // namespace
}  // namespace pips::testing
