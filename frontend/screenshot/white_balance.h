#pragma once

#include <optional>

#include "frontend/screenshot/picture.h"

namespace pips::screenshot {

// A copy in which the page or the tiles are white again, if a night filter or tone mapping has dimmed or tinted them.
std::optional<Bitmap> white_balanced(const Picture& picture);

}  // namespace pips::screenshot
