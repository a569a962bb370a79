#include "ir/name_escapes.h"

#include <algorithm>
#include <charconv>

#include "ir/support/error.h"
#include "ir/support/format.h"
#include "ir/support/text.h"

namespace pips {
namespace {

// Whether a byte of the name cannot stand for itself.
auto reserved_in(std::string_view name, NameKind kind) {
  const bool has_controls = printable(name) != name;
  const bool has_comment = name.find("//") != std::string_view::npos;
  return [=](char c) {
    if (c == ' ' || (has_controls && (c < '!' || c > '~')) || (has_comment && c == '/')) return true;
    return kind == NameKind::item && (c == '=' || c == ':' || c == '|' || c == '[' || c == ']' || name == "\\");
  };
}

}  // namespace

bool needs_escapes(std::string_view name, NameKind kind) { return std::ranges::any_of(name, reserved_in(name, kind)); }

std::string escape_name(std::string_view name, NameKind kind) {
  const auto is_reserved = reserved_in(name, kind);
  std::string spelling;
  for (const char c : name)
    spelling += c == '%' || is_reserved(c) ? format("%{:02X}", static_cast<unsigned char>(c)) : std::string(1, c);
  return spelling;
}

std::string unescape_name(std::string_view spelling, NameKind kind) {
  std::string name;
  for (std::size_t at = 0; at < spelling.size(); ++at) {
    auto byte = static_cast<unsigned char>(spelling[at]);
    if (byte == '%' && at + 2 < spelling.size()) {
      std::from_chars(spelling.data() + at + 1, spelling.data() + at + 3, byte, 16);
      at += 2;
    }
    name += static_cast<char>(byte);
  }
  if (escape_name(name, kind) != spelling)
    throw InputError(format("in a dump of version 2, {} is written {}", in_quotes(spelling),
                            in_quotes(escape_name(spelling, kind))));
  return name;
}

}  // namespace pips
