#include "tools/render/solution_json.h"

#include <charconv>

#include "pips/json.h"
#include "pips/names.h"
#include "tools/lib/search/naming.h"

namespace pips {
namespace {

constexpr std::size_t kLongestNumber = 10;

// Writes into room that the caller has made.
struct JsonCursor {
  char* at;

  JsonCursor& operator<<(std::string_view signs) {
    for (const char sign : signs) *at++ = sign;
    return *this;
  }
  JsonCursor& operator<<(int number) {
    if (number >= 0 && number <= 9) {
      *at++ = static_cast<char>('0' + number);
    } else {
      at = std::to_chars(at, at + kLongestNumber, number).ptr;
    }
    return *this;
  }
};

}  // namespace

bool SolutionJson::has_labels() const { return instance_.dump && !instance_.dump->names.labels.empty(); }

void SolutionJson::append(std::string& text, std::span<const OptionId> options, const Solution& places) {
  if (!instance_.sudoku.empty()) {
    text.append("\"").append(sudoku_digits(options)) += '"';
    return;
  }
  if (!instance_.puzzle || has_labels()) {
    sorted_.assign(options.begin(), options.end());
    std::ranges::sort(sorted_);
  }
  text += '[';
  const std::size_t start = text.size();
  text.resize(start + options.size() * (instance_.puzzle ? 4 * kLongestNumber + 10 : kLongestNumber + 1));
  JsonCursor cursor{text.data() + start};
  if (instance_.puzzle) {
    for (const auto& [one, other] : places)
      cursor << "[[" << one.row << "," << one.column << "],[" << other.row << "," << other.column << "]],";
  } else {
    for (const OptionId option : sorted_) cursor << static_cast<int>(option_number(option)) << ",";
  }
  text.resize(cursor.at - text.data() - (options.empty() ? 0 : 1));
  text += ']';
}

std::optional<std::string_view> SolutionJson::labels() {
  if (!has_labels()) return std::nullopt;
  labels_.assign(1, '[');
  for (const OptionId option : sorted_) {
    std::string& quoted = quoted_[option];
    if (quoted.empty()) quoted = json_string(option_label(*instance_.dump, option)) + ',';
    labels_ += quoted;
  }
  if (!sorted_.empty()) labels_.pop_back();
  return labels_ += ']';
}

}  // namespace pips
