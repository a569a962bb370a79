#include "ir/support/text.h"

#include <algorithm>
#include <bit>
#include <boost/algorithm/string/join.hpp>
#include <charconv>

#include "ir/support/format.h"

namespace pips {

std::string to_lower(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = to_lower(c);
  return lower;
}

bool same_ignoring_case(std::string_view one, std::string_view other) {
  return std::ranges::equal(one, other, [](char a, char b) { return to_lower(a) == to_lower(b); });
}

std::string_view trim(std::string_view text) {
  take_while(text, is_blank);
  while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
  return text;
}

std::string_view take_while(std::string_view& text, bool (*wanted)(char)) {
  std::size_t length = 0;
  while (length < text.size() && wanted(text[length])) ++length;
  const std::string_view taken = text.substr(0, length);
  text.remove_prefix(length);
  return taken;
}

std::string_view take_word(std::string_view& text) {
  take_while(text, is_blank);
  return take_while(text, [](char c) { return !is_blank(c); });
}

bool take_prefix(std::string_view& text, std::string_view prefix) {
  if (!same_ignoring_case(text.substr(0, prefix.size()), prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

std::optional<std::int64_t> parse_integer(std::string_view text) {
  std::int64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return number;
}

std::int64_t parse_integer(std::string_view text, std::string_view what, std::int64_t low, std::int64_t high) {
  const std::optional<std::int64_t> number = parse_integer(text);
  if (number && *number >= low && *number <= high) return *number;
  throw InputError(format("{} must be a whole number from {} to {}, not {}", what, low, high, in_quotes(text)));
}

std::string printable(std::string_view text) {
  std::string shown;
  shown.reserve(text.size());
  int unfinished = 0;  // Bytes that the current UTF-8 character still needs.
  for (const unsigned char byte : text) {
    const bool continues = unfinished > 0 && (byte & 0xc0) == 0x80;
    const bool is_c1 = byte >= 0x80 && byte < 0xa0 && (!continues || shown.back() == '\xc2');  // Alone or as UTF-8.
    if (is_c1 && continues) shown.pop_back();
    shown += byte == '\t' ? ' ' : byte < ' ' || byte == 0x7f || is_c1 ? '?' : static_cast<char>(byte);
    unfinished = continues ? unfinished - 1 : std::countl_one(byte) - 1;
  }
  return shown;
}

std::string in_quotes(std::string_view text) {
  std::size_t length = std::min<std::size_t>(text.size(), 60);
  while (length < text.size() && length > 0 && !starts_character(text[length])) --length;
  return format("'{}{}'", printable(text.substr(0, length)), length < text.size() ? "..." : "");
}

std::string counted(std::uint64_t count, std::string_view singular, std::string_view plural) {
  const std::string number = with_commas(std::to_string(count));
  if (count == 1) return format("{} {}", number, singular);
  return plural.empty() ? format("{} {}s", number, singular) : format("{} {}", number, plural);
}

std::string with_commas(std::string digits) {
  for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, 1, ',');
  return digits;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t start = 0; start <= text.size(); start += parts.back().size() + 1)
    parts.push_back(text.substr(start, text.find(separator, start) - start));
  return parts;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
  return boost::join(parts, separator);
}

std::string listed(const std::vector<std::string>& parts, std::string_view last_word) {
  if (parts.size() < 2) return join(parts, "");
  return format("{} {} {}", join({parts.begin(), parts.end() - 1}, ", "), last_word, parts.back());
}

std::optional<Line> LineReader::next() {
  if (rest_.empty()) return std::nullopt;
  const std::string_view text = take_while(rest_, [](char c) { return c != '\n' && c != '\r'; });
  if (!rest_.empty()) rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : 1);
  return Line{text, ++number_};
}

void fail_at_line(std::size_t number, std::string_view cause) {
  throw InputError(format("line {}: {}", number, cause));
}

}  // namespace pips
