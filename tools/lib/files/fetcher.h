#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <vector>

#include "backends/search.h"

namespace pips {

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
