#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "pips/puzzle.h"

namespace pips {

// What is written on a cell. All text is plain.
struct CellNote {
  std::string label{};           // Large, in the middle.
  std::string detail{};          // Small, under it.
  std::string tooltip{};         // After the cell's name.
  std::optional<double> heat{};  // From 0 to 1. If any cell has one, the regions give up their tint.
};

// A box of cells, with both corners inside it.
struct CellBox {
  Cell first;
  Cell last;
};

// What to show besides the puzzle itself.
struct BoardPicture {
  Position position{};               // Shorter than the tray if the other dominoes are not placed.
  std::vector<Cell> marked_cells{};  // Ringed.
  std::map<Cell, CellNote> notes{};
  bool tray = true;                 // Under the board, with an empty slot for each placed domino.
  bool names = false;               // Of regions, rows and columns. A region in several parts is always named.
  std::optional<CellBox> canvas{};  // For an editor: its cells that are not on the board are drawn as holes.
};

// The board in the game's style, as an <svg> element for a page that has board_style(). The puzzle need not be valid
// yet: it may have any number of cells and dominoes.
//
// A page can make it interactive by these hooks. Indexes are the puzzle's, and so are coordinates.
//
//   .cell, .hole     data-row, data-column; a cell also has data-name ("r2c3") and data-region
//   .region, .badge  data-region; a badge holds its region's name in a .tab, and is `parted` if it needs that name
//   .domino, .slot   data-domino; a domino also has the class `placed` or `in-tray`
//   .half            data-half (0 or 1), and data-row and data-column once placed
//
// Only these take pointer events, regions excepted. A cell is kCellSize units wide.
std::string draw_board_svg(const Puzzle& puzzle, const BoardPicture& picture = {});

// The same as a file of its own, with its style, a background and a title.
std::string draw_board_file(const Puzzle& puzzle, const BoardPicture& picture, std::string_view title);

// One of the puzzle's dominoes by itself, two cells wide and one high, for a page that lays out its own tray.
std::string draw_domino_svg(const Puzzle& puzzle, Domino domino);

// CSS for the boards on a page, light and dark.
std::string_view board_style();
// More, that keeps their text at 11 pixels as they shrink. It reads the width that a board has, in pixels, from --room.
std::string_view fitted_board_style();

}  // namespace pips
