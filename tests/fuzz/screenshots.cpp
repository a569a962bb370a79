// The screenshot reader. The input is taken as a file, and as a list of boxes to paint over a drawn screen, since
// random bytes would seldom get past the decoders. Whatever is read without a problem is a valid puzzle.
#include "frontend/screenshot/decode/decode.h"
#include "frontend/screenshot/reading.h"
#include "ir/validate.h"
#include "tests/fuzz/fuzzer.h"
#include "tests/support/game_puzzles.h"
#include "tests/support/game_screen.h"

namespace pips::testing {
namespace {

void expect_sound_reading(const screenshot::Bitmap& bitmap) {
  screenshot::Reading reading;
  if (!accepts([&] { reading = screenshot::read_pixels(bitmap.picture()); })) return;
  for (const screenshot::Doubt& doubt : reading.doubts) doubt.apply(doubt.candidate_count() - 1, reading.puzzle);
  if (!reading.problems.empty()) return;
  validate(reading.puzzle);
  EXPECT_EQ(read_json(write_json(reading.puzzle, reading.placed)).puzzles.at(0).placed, reading.placed);
}

}  // namespace

void fuzz(std::string_view input) {
  screenshot::Bitmap bitmap;
  if (accepts([&] { bitmap = screenshot::decode(input); })) {
    if (bitmap.rgba.size() < 4'000'000) expect_sound_reading(bitmap);  // More only slows the fuzzer down.
    return;
  }

  static const StoredPuzzle stored = game_puzzle(1, 4, 2);
  static const std::array screens{draw_game_screen(stored.puzzle, stored.placed, {.pitch = 32, .tile = 24}),
                                  draw_game_screen(stored.puzzle, {}, {.pitch = 32, .tile = 24, .dark = true})};
  const auto next = [&] {
    const float byte = input.empty() ? 0 : static_cast<std::uint8_t>(input[0]);
    input.remove_prefix(input.empty() ? 0 : 1);
    return byte;
  };
  bitmap = screens[next() > 127].bitmap;
  const auto point = [&] { return screenshot::Point{next() * bitmap.width / 256, next() * bitmap.height / 256}; };
  const screenshot::Point size{1.0F * bitmap.width, 1.0F * bitmap.height};
  const screenshot::Box crop{point() * 0.45F, size - point() * 0.45F};
  for (int count = 0; count < 16 && !input.empty(); ++count) {
    const screenshot::Point corner = point();
    const screenshot::Box box{corner, corner + point() * 0.2F};
    paint_box(bitmap, box, {next(), next(), next()});
  }
  expect_sound_reading(cropped(bitmap, crop));
}

}  // namespace pips::testing
