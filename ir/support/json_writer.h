#pragma once

#include <concepts>
#include <optional>
#include <string>
#include <string_view>

#include "ir/support/count.h"

namespace pips {

// Writes compact JSON and keeps track of the commas:
//   JsonWriter().begin_object().field("name", name).field("solution", solution).end_object().line()
class JsonWriter {
 public:
  JsonWriter& begin_object() { return raw("{"); }
  JsonWriter& end_object() { return close('}'); }
  JsonWriter& begin_array() { return raw("["); }
  JsonWriter& end_array() { return close(']'); }
  JsonWriter& key(std::string_view name) { return value(name).close(':'); }
  template <class Value>
  JsonWriter& field(std::string_view name, const Value& content) {
    return key(name).value(content);
  }

  JsonWriter& null() { return raw("null"); }
  JsonWriter& value(std::string_view text);
  JsonWriter& value(double number);  // Null unless finite.
  JsonWriter& value(const Count& count) { return value(count.to_string()); }
  // Any type for which there is an `as_json` that gives one of the others.
  template <class Value>
  requires requires(const Value& content) { as_json(content); }
  JsonWriter& value(const Value& content) { return value(as_json(content)); }
  template <std::integral Integer>
  JsonWriter& value(Integer number) {
    if constexpr (std::same_as<Integer, bool>) return raw(number ? "true" : "false");
    return raw(std::to_string(number));
  }
  template <class Value>
  JsonWriter& value(const std::optional<Value>& content) {
    return content ? value(*content) : null();
  }
  // Any container, as an array.
  template <class Range>
  requires(!std::convertible_to<Range, std::string_view> &&
           requires(const Range& range) { range.begin(); }) JsonWriter& value(const Range& elements) {
    begin_array();
    for (const auto& element : elements) value(element);
    return end_array();
  }
  // A member that is an array, with an object for each element. `add_fields(element)` fills that.
  template <class Range, class AddFields>
  JsonWriter& objects(std::string_view name, const Range& elements, const AddFields& add_fields) {
    key(name).begin_array();
    for (const auto& element : elements) {
      begin_object();
      add_fields(element);
      end_object();
    }
    return end_array();
  }

  // A value that is JSON already.
  JsonWriter& raw(std::string_view json);

  const std::string& text() const { return text_; }
  std::string line() const { return text_ + '\n'; }

 private:
  JsonWriter& close(char sign) {
    text_ += sign;
    return *this;
  }

  std::string text_;
};

}  // namespace pips
