#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Where the NYT's daily files are kept, and the dates that name them.
namespace pips {

// The days, as YYYY-MM-DD, that a date or a range FIRST..LAST stands for. `today`, `yesterday` and `tomorrow` are
// dates in local time. Nothing if the text has another shape; an InputError for a day or range that cannot be.
std::optional<std::vector<std::string>> parse_days(std::string_view text);

// $XDG_CACHE_HOME/pips, or ~/.cache/pips.
std::string cache_folder();
std::string cached_day_path(std::string_view day);

// Those that a daily file may have.
std::vector<std::string> daily_levels();

}  // namespace pips
