#pragma once

#include <string_view>

#include "frontend/screenshot/picture.h"

// The page leaves this folder out, since a browser has its own decoders.
namespace pips::screenshot {

inline bool is_png_file(std::string_view file) { return file.starts_with("\x89PNG"); }
inline bool is_picture_file(std::string_view file) { return is_png_file(file) || file.starts_with("\xff\xd8"); }

// A PNG or JPEG file, whatever its name says. Throws an InputError, before allocating if the picture is too large.
Bitmap decode(std::string_view file);

}  // namespace pips::screenshot
