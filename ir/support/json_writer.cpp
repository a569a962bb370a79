#include "ir/support/json_writer.h"

#include <cmath>

#include "ir/support/format.h"
#include "ir/support/json.h"

namespace pips {

JsonWriter& JsonWriter::value(std::string_view text) { return raw(json_string(text)); }

JsonWriter& JsonWriter::value(double number) { return std::isfinite(number) ? raw(format("{}", number)) : null(); }

JsonWriter& JsonWriter::raw(std::string_view json) {
  if (!text_.empty() && text_.back() != '{' && text_.back() != '[' && text_.back() != ':') text_ += ',';
  text_ += json;
  return *this;
}

}  // namespace pips
