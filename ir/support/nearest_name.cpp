#include "ir/support/nearest_name.h"

#include <algorithm>
#include <cctype>
#include <numeric>
#include <utility>

#include "ir/support/error.h"
#include "ir/support/format.h"

namespace pips {
namespace {

std::size_t edit_distance(std::string_view typed, std::string_view name) {
  std::vector<std::size_t> row(name.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const unsigned char letter : typed) {
    std::size_t diagonal = row[0]++;
    for (std::size_t index = 1; index < row.size(); ++index) {
      const std::size_t replaced = diagonal + (std::tolower(letter) == name[index - 1] ? 0 : 1);
      diagonal = std::exchange(row[index], std::min({replaced, row[index] + 1, row[index - 1] + 1}));
    }
  }
  return row.back();
}

}  // namespace

void throw_unknown_name(std::string_view what, std::string_view name, std::span<const std::string_view> known) {
  constexpr std::size_t kLongestShown = 60;
  name = name.substr(0, kLongestShown);
  const std::string_view nearest =
      std::ranges::min(known, {}, [&](std::string_view other) { return edit_distance(name, other); });
  throw InputError(format("unknown {} '{}'; the nearest name is '{}'", what, name, nearest));
}

std::size_t index_of_name(std::span<const std::string_view> known, std::string_view name, std::string_view what) {
  const auto found = std::ranges::find(known, name);
  if (found == known.end()) throw_unknown_name(what, name, known);
  return found - known.begin();
}

}  // namespace pips
