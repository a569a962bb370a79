#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// Other formats allow names that would mean something else in a dump, or to a terminal. A dump of version 2 writes
// their bytes as URLs do: `r=1` is `r%3D1`.
namespace pips {

enum class NameKind : std::uint8_t { item, color };

bool needs_escapes(std::string_view name, NameKind kind);
std::string escape_name(std::string_view name, NameKind kind);
// Throws an InputError unless escape_name could have made the spelling, so that each name has only one.
std::string unescape_name(std::string_view spelling, NameKind kind);

}  // namespace pips
