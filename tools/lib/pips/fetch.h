#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "pips/search.h"

// The NYT's daily files: the dates that name them, where they are kept, and getting them.
namespace pips {

// The days, as YYYY-MM-DD, that a date or a range FIRST..LAST stands for. `today`, `yesterday` and `tomorrow` are
// dates in local time. Nothing if the text has another shape; an InputError for a day or range that cannot be.
std::optional<std::vector<std::string>> parse_days(std::string_view text);

// $XDG_CACHE_HOME/pips, or ~/.cache/pips.
std::string cache_folder();
std::string cached_day_path(std::string_view day);

inline constexpr std::string_view kDefaultBaseUrl = "https://www.nytimes.com/svc/pips/v1";
inline constexpr std::string_view kFirstPublishedDay = "2025-08-18";

struct FetchOptions {
  std::string base_url{kDefaultBaseUrl};
  std::chrono::milliseconds timeout{20'000};  // For each request.
  std::chrono::milliseconds pause{250};       // Between requests. Retries wait 4 and 16 times as long.
  bool refresh = false;                       // Asks again for days that are cached whole.
  StopCondition stop{};
};

struct FetchedDay {
  std::string path;
  bool was_cached;
  std::vector<std::string> levels;  // Those that hold a puzzle.
};

// Fills the cache of daily files, one request at a time.
class Fetcher {
 public:
  explicit Fetcher(FetchOptions options);

  // Throws an InputError, and leaves the cache as it was, unless the reply is that day's whole file.
  FetchedDay fetch(const std::string& day);
  // The server has refused us, or has failed on every try, so asking for more days would be rude.
  bool should_give_up() const { return gave_up_; }

 private:
  std::string download(const std::string& day);
  void wait(std::chrono::milliseconds duration) const;

  FetchOptions options_;
  bool has_asked_ = false;
  bool gave_up_ = false;
};

}  // namespace pips
