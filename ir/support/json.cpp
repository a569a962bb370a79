#include "ir/support/json.h"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <utility>

#include "ir/support/error.h"
#include "ir/support/format.h"
#include "ir/support/json_writer.h"
#include "ir/support/text.h"

namespace pips {
namespace {

constexpr std::size_t kJsonDepthLimit = 64;
constexpr std::size_t kJsonValueLimit = 250'000;  // Three of the largest puzzles, with positions, need under half.

// Hears the parser's events. Unlike the library's own tree, this one keeps repeated keys and stops at a depth.
class JsonTreeBuilder {
 public:
  using Type = JsonValue::Type;

  bool null() { return add(Type::null); }
  bool boolean(bool value) { return add(Type::boolean, value ? 1 : 0); }
  bool number_integer(std::int64_t value) { return add(Type::integer, value); }
  bool number_unsigned(std::uint64_t value) {
    if (value > INT64_MAX) return add_text(Type::real, std::to_string(value));
    return number_integer(static_cast<std::int64_t>(value));
  }
  bool number_float(double /*value*/, const std::string& text) { return add_text(Type::real, text); }
  bool string(std::string& text) { return add_text(Type::string, text); }
  static bool binary(nlohmann::json::binary_t& /*bytes*/) { return false; }
  bool key(std::string& text) {
    open_.back()->children.emplace_back().key = text;
    return true;
  }
  bool start_object(std::size_t /*size*/) { return open(Type::object); }
  bool start_array(std::size_t /*size*/) { return open(Type::array); }
  bool end_object() { return end_array(); }
  bool end_array() {
    open_.pop_back();
    return true;
  }
  static bool parse_error(std::size_t /*offset*/, const std::string& /*token*/, const std::exception& error) {
    std::string_view cause = error.what();
    cause.remove_prefix(cause.find("] ") + 2);
    take_prefix(cause, "parse error at ");
    throw InputError(
        format("not valid JSON: {}", printable(cause.substr(0, cause.find("; last read")).substr(0, 200))));
  }

  JsonValue take_root() { return std::move(root_); }

 private:
  // In an object, the key has made the member already.
  JsonValue& next(Type type) {
    if (++value_count_ > kJsonValueLimit)
      throw InputError(format("the JSON is past the limit of {} values", kJsonValueLimit));
    if (!open_.empty() && open_.back()->type == Type::array) open_.back()->children.emplace_back();
    JsonValue& value = open_.empty() ? root_ : open_.back()->children.back();
    value.type = type;
    return value;
  }
  bool add(Type type, std::int64_t integer = 0) {
    next(type).integer = integer;
    return true;
  }
  bool add_text(Type type, const std::string& text) {
    next(type).text = text;
    return true;
  }
  bool open(Type type) {
    if (open_.size() == kJsonDepthLimit)
      throw InputError(format("the JSON is nested past the limit of {} levels", kJsonDepthLimit));
    open_.push_back(&next(type));
    open_.back()->children.reserve(type == Type::array ? 2 : 3);  // A pair, or a region.
    return true;
  }

  JsonValue root_;
  std::vector<JsonValue*> open_;
  std::size_t value_count_ = 0;
};

}  // namespace

const JsonValue* JsonValue::find(std::string_view wanted) const {
  const JsonValue* found = nullptr;
  for (const JsonValue& member : children) {
    if (!same_ignoring_case(trim(member.key), wanted)) continue;
    if (found != nullptr) throw InputError(format("the key '{}' is given twice", wanted));
    found = &member;
  }
  return found;
}

JsonValue parse_json(std::string_view text) {
  JsonTreeBuilder builder;
  nlohmann::json::sax_parse(text, &builder, nlohmann::json::input_format_t::json, /*strict=*/true,
                            /*ignore_comments=*/true);
  return builder.take_root();
}

std::string json_string(std::string_view text) {
  if (std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; }))
    return std::string(1, '"').append(text) + '"';
  // JSON lets DEL and the C1 controls stand, and a terminal would obey them. They go when all but ASCII is escaped.
  const auto is_c1 = [](char lead, char next) { return lead == '\xc2' && (next & 0xe0) == 0x80; };
  const bool has_late_control =
      text.find('\x7f') != std::string_view::npos || std::ranges::adjacent_find(text, is_c1) != text.end();
  return nlohmann::json(text).dump(-1, ' ', has_late_control, nlohmann::json::error_handler_t::replace);
}

JsonWriter& JsonWriter::value(std::string_view text) { return raw(json_string(text)); }

JsonWriter& JsonWriter::value(double number) { return std::isfinite(number) ? raw(format("{}", number)) : null(); }

JsonWriter& JsonWriter::raw(std::string_view json) {
  if (!text_.empty() && text_.back() != '{' && text_.back() != '[' && text_.back() != ':') text_ += ',';
  text_ += json;
  return *this;
}

}  // namespace pips
