#pragma once

#include <array>
#include <optional>

#include "frontend/screenshot/badge.h"
#include "frontend/screenshot/glyphs.h"

namespace pips::screenshot {

inline constexpr int kStripColumns = 80;

// A label at the glyphs' scale, column after column, with the badge's center in the middle.
struct Strip {
  std::array<float, kStripColumns * kGlyphRows> ink{};      // From 0 to 1, and 0 where it is not visible.
  std::array<float, kStripColumns * kGlyphRows> visible{};  // 0 or 1.
};

// The white writing on a badge. Large labels spill over its edge, where white cannot be told from the page, and the
// tray may hide its tip: those parts are not visible.
class Ink {
 public:
  Ink(const Picture& picture, const Badge& badge);

  // The top and the bottom of the writing, in pixels, if there is any.
  std::optional<std::array<float, 2>> extent() const;
  Strip strip(float top, float bottom) const;

 private:
  bool is_visible(Point point) const;
  float share_of_white(float luma) const;

  const Picture& picture_;
  Badge badge_;
  float floor_;  // Nothing is visible below it.
};

}  // namespace pips::screenshot
