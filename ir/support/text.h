#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ir/support/error.h"

// What the readers of text share. Letters and digits are ASCII's, whatever the locale.
namespace pips {

constexpr bool is_blank(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_lower(char c) { return c >= 'a' && c <= 'z'; }
constexpr bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool is_letter(char c) { return is_lower(c) || is_upper(c); }
constexpr bool starts_character(char byte) { return (byte & 0xc0) != 0x80; }  // In UTF-8.
constexpr char to_lower(char c) { return is_upper(c) ? static_cast<char>(c - 'A' + 'a') : c; }
constexpr char to_upper(char c) { return is_lower(c) ? static_cast<char>(c - 'a' + 'A') : c; }

std::string to_lower(std::string_view text);
bool same_ignoring_case(std::string_view one, std::string_view other);
std::string_view trim(std::string_view text);

// Each takes something off the front of the text. A word is empty once only blanks are left.
std::string_view take_word(std::string_view& text);
std::string_view take_while(std::string_view& text, bool (*wanted)(char));
bool take_prefix(std::string_view& text, std::string_view prefix);  // In any letter case.

// The whole text as a decimal number.
std::optional<std::int64_t> parse_integer(std::string_view text);
// The same, or an InputError that names `what` and the range.
std::int64_t parse_integer(std::string_view text, std::string_view what, std::int64_t low, std::int64_t high);

// The text with its control characters replaced, so that a terminal only shows it.
std::string printable(std::string_view text);
// A user's text for a message: printable, cut short if it is long, and in quotes.
std::string in_quotes(std::string_view text);
// "1 domino", "2 dominoes". The plural defaults to the singular with an s.
std::string counted(std::uint64_t count, std::string_view singular, std::string_view plural = {});
// "2764800" as "2,764,800".
std::string with_commas(std::string digits);
// What `make` makes of each of the things.
template <class Made, class Things, class Make = std::identity>
std::vector<Made> list_of(const Things& things, const Make& make = {}) {
  std::vector<Made> list;
  if constexpr (requires { things.size(); }) list.reserve(things.size());
  for (const auto& thing : things) list.emplace_back(std::invoke(make, thing));
  return list;
}
// Those that are wanted.
template <class Thing, class Things, class Wanted>
std::vector<Thing> list_if(const Things& things, const Wanted& wanted) {
  std::vector<Thing> list;
  for (const Thing& thing : things)
    if (wanted(thing)) list.push_back(thing);
  return list;
}
// To be joined or listed.
template <class Things, class Name>
std::vector<std::string> names_of(const Things& things, const Name& name) {
  return list_of<std::string>(things, name);
}

std::vector<std::string_view> split(std::string_view text, char separator);  // Empty parts too.
std::string join(const std::vector<std::string>& parts, std::string_view separator);
// "a, b and c"
std::string listed(const std::vector<std::string>& parts, std::string_view last_word = "and");

struct Line {
  std::string_view text;
  std::size_t number;  // From 1.
};

// Splits at LF, CRLF or CR.
class LineReader {
 public:
  explicit LineReader(std::string_view text) : rest_(text) {}
  std::optional<Line> next();

 private:
  std::string_view rest_;
  std::size_t number_ = 0;
};

// Throws an InputError: "line 3: cause".
[[noreturn]] void fail_at_line(std::size_t number, std::string_view cause);

// Does the work, and puts `place()` before the message of any InputError that it throws.
template <class Place, class Work>
auto at_place(const Place& place, const Work& work) {
  try {
    return work();
  } catch (const InputError& error) {
    throw InputError(std::string(place()) + ": " + error.what());
  }
}

template <class Work>
auto at_line(std::size_t number, const Work& work) {
  return at_place([&] { return "line " + std::to_string(number); }, work);
}

// What the work returns or, if it throws an InputError, an empty value.
template <class Work>
auto unless_refused(const Work& work) -> decltype(work()) {
  try {
    return work();
  } catch (const InputError&) {
    return {};
  }
}

}  // namespace pips
