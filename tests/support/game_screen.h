#pragma once

#include <cstdint>
#include <string>

#include "frontend/screenshot/lattice.h"
#include "ir/puzzle.h"

// Draws screens in the game's manner, with proportions and colors measured from real ones. The labels use the reader's
// own glyphs, so only real screenshots test how well those fit the game's type.
namespace pips::testing {

enum class Outline : std::uint8_t { thin, inset };
enum class Slot : std::uint8_t { none, filled, outlined };  // What a played domino leaves in the tray.

struct ScreenStyle {
  float pitch = 64;
  float tile = 54;  // Half a tile's length in the tray.
  bool dark = false;
  Outline outline = Outline::thin;
  Slot slot = Slot::filled;
  bool tray = true;
  bool turn_tiles = false;  // Every third stands upright.
  bool navy = false;        // For indigo.
  float label_height = 0.24F;
  int first_color = 0;
  float rim = 0.055F;  // How far the slab reaches past its cells.
};

struct GameScreen {
  screenshot::Bitmap bitmap;
  screenshot::Lattice lattice;
  std::vector<screenshot::Box> slots;  // In the tray, for each domino.
};

// The rules must be the game's, and each region connected.
GameScreen draw_game_screen(const Puzzle& puzzle, const Position& placed, const ScreenStyle& style);

void paint_box(screenshot::Bitmap& bitmap, const screenshot::Box& box, screenshot::Color color, float opacity = 1);
screenshot::Bitmap cropped(const screenshot::Bitmap& bitmap, const screenshot::Box& box);

std::string as_png(const screenshot::Bitmap& bitmap);
std::string as_jpeg(const screenshot::Bitmap& bitmap, int quality, bool progressive = false);

}  // namespace pips::testing
