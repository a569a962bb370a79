#include "ir/json.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "ir/error.h"
#include "ir/format.h"
#include "ir/text.h"

namespace pips {
namespace {

constexpr std::size_t kJsonDepthLimit = 64;

// Hears the parser's events. Unlike the library's own tree, this one keeps repeated keys and stops at a depth.
class JsonTreeBuilder {
 public:
  using Type = JsonValue::Type;

  bool null() { return add({}); }
  bool boolean(bool value) { return add({Type::boolean, value ? 1 : 0}); }
  bool number_integer(std::int64_t value) { return add({Type::integer, value}); }
  bool number_unsigned(std::uint64_t value) {
    if (value > INT64_MAX) return add({Type::real, 0, std::to_string(value)});
    return number_integer(static_cast<std::int64_t>(value));
  }
  bool number_float(double /*value*/, const std::string& text) { return add({Type::real, 0, text}); }
  bool string(std::string& text) { return add({Type::string, 0, std::move(text)}); }
  static bool binary(nlohmann::json::binary_t& /*bytes*/) { return false; }
  bool key(std::string& text) {
    key_ = std::move(text);
    return true;
  }
  bool start_object(std::size_t /*size*/) { return open(Type::object); }
  bool start_array(std::size_t /*size*/) { return open(Type::array); }
  bool end_object() { return end_array(); }
  bool end_array() {
    const auto first = values_.begin() + starts_.back();
    (first - 1)->children.assign(std::move_iterator(first), std::move_iterator(values_.end()));
    values_.erase(first, values_.end());
    starts_.pop_back();
    return true;
  }
  static bool parse_error(std::size_t /*offset*/, const std::string& /*token*/, const std::exception& error) {
    std::string_view cause = error.what();
    cause.remove_prefix(cause.find("] ") + 2);
    take_prefix(cause, "parse error at ");
    throw InputError(
        format("not valid JSON: {}", printable(cause.substr(0, cause.find("; last read")).substr(0, 200))));
  }

  JsonValue take_root() { return std::move(values_.front()); }

 private:
  bool add(JsonValue value) {
    value.key = std::exchange(key_, {});
    values_.push_back(std::move(value));
    return true;
  }
  bool open(Type type) {
    if (starts_.size() == kJsonDepthLimit)
      throw InputError(format("the JSON is nested past the limit of {} levels", kJsonDepthLimit));
    add({type});
    starts_.push_back(std::ssize(values_));
    return true;
  }

  std::vector<JsonValue> values_;  // Each open container, followed by its children so far.
  std::vector<std::ptrdiff_t> starts_;
  std::string key_;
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
  return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace pips
