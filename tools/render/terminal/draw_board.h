#pragma once

#include <string>
#include <vector>

#include "pips/puzzle.h"
#include "tools/render/terminal/canvas.h"

namespace pips {

// What lies on a board.
struct Overlay {
  Position placed{};           // Empty, or an entry for each domino.
  std::vector<Cell> marked{};  // Shown in brackets.
};

// The regions with their names and rules, and row and column numbers on the edges.
std::string draw_regions(const Puzzle& puzzle, const std::vector<Cell>& marked, TextStyle style);
// The dominoes' outlines and values.
std::string draw_dominoes(const Puzzle& puzzle, const Overlay& overlay, TextStyle style);
// The regions and, if there are dominoes, those beside or below them.
std::string draw_board(const Puzzle& puzzle, const Overlay& overlay, TextStyle style);

// "Tray: 1-2 3-6": the dominoes that are not placed, or nothing if all are.
std::string draw_tray(const Puzzle& puzzle, const Position& placed, TextStyle style);

}  // namespace pips
