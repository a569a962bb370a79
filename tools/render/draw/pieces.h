#pragma once

#include <array>
#include <string>

#include "pips/puzzle.h"

// The loose pieces of a board's picture, each drawn around the origin.
namespace pips {

struct HalfLook {
  int value;
  std::string attributes{};  // Markup.
  std::optional<int> hue{};  // Of the region that it lies in.
};

struct DominoLook {
  std::array<HalfLook, 2> halves;
  Cell toward{0, 1};  // From the first half, which is centered on the origin, to the second.
  bool numerals = false;
};

std::string draw_domino(const DominoLook& look);
// Where a domino lay in the tray.
std::string draw_slot(std::size_t domino);

// A diamond that holds the rule, with the region's name on a tab to its left. Either text may be empty.
std::string draw_badge(std::string_view rule, std::string_view name);

}  // namespace pips
