#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "frontend/screenshot/badge.h"
#include "ir/rule.h"

namespace pips::screenshot {

// What a badge says.
struct Label {
  Rule rule;
  std::int64_t target;

  std::string text() const;
  bool operator==(const Label&) const = default;
};

// Its signs, as places in kGlyphNames. The target is below 100.
std::vector<int> glyphs_of(Label label);

struct LabelReading {
  std::vector<Label> labels;  // Those that it may be, the likeliest first. None if the badge is bare.
  bool legible;               // If not, it may well be none of them.
};

LabelReading read_label(const Picture& picture, const Badge& badge);

}  // namespace pips::screenshot
