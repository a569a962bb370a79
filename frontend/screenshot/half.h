#pragma once

#include <vector>

#include "frontend/screenshot/picture.h"

namespace pips::screenshot {

// One half of a domino, on the board or in the tray.
struct Half {
  std::vector<int> values;  // Those that it may show, the likeliest first. All seven if it looks like none.

  bool is_clear() const { return values.size() == 1; }
  bool is_blank() const { return is_clear() && values[0] == 0; }
};

// Counts the pips in a square of this size, whose bare face has this luma.
Half read_half(const Picture& picture, Point center, float size, float face);

}  // namespace pips::screenshot
