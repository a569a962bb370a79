#include "tools/render/draw/markup.h"

#include <algorithm>
#include <boost/nowide/utf/utf.hpp>

#include "tools/lib/search/naming.h"

namespace pips {
namespace {

bool is_allowed_in_xml(char32_t code) {
  if (code < ' ') return code == '\n' || code == '\t';
  if (code >= 0x7F && code < 0xA0) return false;  // XML only discourages these, but a terminal would obey them.
  return code <= 0x10FFFF && code != 0xFFFE && code != 0xFFFF;
}

}  // namespace

std::string escape_markup(std::string_view text) {
  std::string escaped;
  escaped.reserve(text.size());
  for (auto next = text.begin(); next != text.end();) {
    const auto start = next;
    const char32_t code = boost::nowide::utf::utf_traits<char>::decode(next, text.end());
    if (!is_allowed_in_xml(code)) {
      escaped += "\uFFFD";
      next = start + 1;
      continue;
    }
    switch (code) {
      case '&': escaped += "&amp;"; break;
      case '<': escaped += "&lt;"; break;
      case '>': escaped += "&gt;"; break;
      case '"': escaped += "&quot;"; break;
      case '\'': escaped += "&#39;"; break;
      default: escaped.append(start, next);
    }
  }
  return escaped;
}

std::size_t characters_in(std::string_view text) { return std::ranges::count_if(text, starts_character); }

std::string shortened(std::string_view text, std::size_t characters) {
  if (characters_in(text) <= characters) return std::string(text);
  std::size_t end = 0;
  for (std::size_t seen = 0; !starts_character(text[end]) || ++seen < characters;) ++end;
  return std::string(text.substr(0, end)) + "…";
}

std::string open_svg(std::string_view css_class, double width, double height, std::string_view label) {
  return format(R"(<svg xmlns="http://www.w3.org/2000/svg" class="{0}" viewBox="0 0 {1:.0f} {2:.0f}" )"
                R"(width="{1:.0f}" height="{2:.0f}" style="--width:{1:.0f}" role="img" aria-label="{3}">)",
                css_class, width, height, escape_markup(label));
}

}  // namespace pips
