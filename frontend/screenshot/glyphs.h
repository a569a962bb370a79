#pragma once

#include <array>
#include <string_view>

namespace pips::screenshot {

inline constexpr std::string_view kGlyphNames = "0123456789<>=#";  // The last stands for "not equal".

// A label is scaled until its ink is kInkRows high, with as many blank rows above it as below.
inline constexpr int kInkRows = 16;
inline constexpr int kGlyphRows = 20;
inline constexpr int kGlyphColumns = 28;

// The mean of many samples of a sign, centered.
struct Glyph {
  float width;              // Of its ink, in columns.
  std::string_view shades;  // Column after column, from '0' for no ink to '9' for full ink.
};

extern const std::array<Glyph, kGlyphNames.size()> kGlyphs;

}  // namespace pips::screenshot
