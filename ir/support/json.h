#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// JSON in and out, with the library that does the work kept out of this header.
namespace pips {

struct JsonValue {
  enum class Type : std::uint8_t { null, boolean, integer, real, string, array, object };

  Type type = Type::null;
  std::int64_t integer = 0;  // Of an integer or a boolean.
  std::string text{};        // Of a string, or a real as it was written.
  std::string key{};         // Of an object's member.
  std::vector<JsonValue> children{};

  // The member with this key, in any letter case. Throws an InputError if there are two.
  const JsonValue* find(std::string_view wanted) const;
};

// Throws an InputError with the line and the cause.
JsonValue parse_json(std::string_view text);

// The text in quotes. Bytes that are not UTF-8 become U+FFFD.
std::string json_string(std::string_view text);

}  // namespace pips
