#include "pips/fetch.h"

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <ctime>

#include "frontend/puzzle_file.h"
#include "ir/support/error.h"
#include "ir/support/format.h"
#include "ir/support/text.h"
#include "pips/files.h"

namespace pips {
namespace {

using Day = std::chrono::sys_days;

constexpr std::chrono::days kLongestRange{3660};

Day local_today() {
  const std::time_t now = std::time(nullptr);
  std::tm local{};
  localtime_r(&now, &local);
  return std::chrono::year(local.tm_year + 1900) / (local.tm_mon + 1) / local.tm_mday;
}

std::optional<Day> parse_day(std::string_view text) {
  int offset = -1;
  for (const std::string_view word : {"yesterday", "today", "tomorrow"}) {
    if (same_ignoring_case(text, word)) return local_today() + std::chrono::days(offset);
    ++offset;
  }
  const auto fits = [](char c, char shape) { return shape == '0' ? is_digit(c) : c == shape; };
  if (!std::ranges::equal(text, std::string_view("0000-00-00"), fits)) return std::nullopt;
  const auto part = [&](int start, int length) { return static_cast<int>(*parse_integer(text.substr(start, length))); };
  const std::chrono::year_month_day date = std::chrono::year(part(0, 4)) / part(5, 2) / part(8, 2);
  if (!date.ok()) throw InputError(format("there is no day {}; dates are YYYY-MM-DD", text));
  return date;
}

}  // namespace

std::optional<std::vector<std::string>> parse_days(std::string_view text) {
  const std::size_t dots = text.find("..");
  const std::optional<Day> first = parse_day(text.substr(0, dots));
  const std::optional<Day> last = dots == std::string_view::npos ? first : parse_day(text.substr(dots + 2));
  if (!first || !last) return std::nullopt;
  if (*last < *first) throw InputError(format("the range {} ends before it starts", text));
  if (*last - *first >= kLongestRange)
    throw InputError(format("the range {} is past the limit of {} days", text, kLongestRange.count()));
  std::vector<std::string> days;
  for (Day day = *first; day <= *last; day += std::chrono::days(1)) {
    const std::chrono::year_month_day date(day);
    days.push_back(format("{:04}-{:02}-{:02}", static_cast<int>(date.year()), static_cast<unsigned>(date.month()),
                          static_cast<unsigned>(date.day())));
  }
  return days;
}

std::string cache_folder() {
  if (const char* cache = std::getenv("XDG_CACHE_HOME"); cache != nullptr && cache[0] == '/')
    return format("{}/pips", cache);
  if (const char* home = std::getenv("HOME"); home != nullptr && home[0] != '\0') return format("{}/.cache/pips", home);
  throw InputError("there is no cache folder: set XDG_CACHE_HOME or HOME");
}

std::string cached_day_path(std::string_view day) { return format("{}/{}.json", cache_folder(), day); }

std::vector<std::string> daily_levels() { return {kLevels.begin(), kLevels.end()}; }

}  // namespace pips
