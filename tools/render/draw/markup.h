#pragma once

#include <string>
#include <string_view>

// What every picture and page is made with.
namespace pips {

// The text as it must be written between tags or in a quoted attribute, in HTML and SVG alike. Bytes that XML
// forbids, such as control characters and broken UTF-8 in a file's name, become U+FFFD.
std::string escape_markup(std::string_view text);

// The first `characters` characters of UTF-8 text, the last of them an ellipsis if there were more.
std::string shortened(std::string_view text, std::size_t characters);
std::size_t characters_in(std::string_view text);

// The opening tag of a picture that shrinks to fit its container. `label` is plain text for screen readers.
std::string open_svg(std::string_view css_class, double width, double height, std::string_view label);

}  // namespace pips
