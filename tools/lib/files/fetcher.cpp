#include "pips/fetch.h"

#include <filesystem>
#include <thread>

#include "backends/outside/child_process.h"
#include "frontend/puzzle_file.h"
#include "ir/support/error.h"
#include "ir/support/format.h"
#include "ir/support/json.h"
#include "ir/support/text.h"
#include "pips/files.h"

namespace pips {
namespace {

constexpr int kFetchTries = 3;
constexpr std::chrono::seconds kLongestRetryAfter{60};

struct HttpReply {
  std::int64_t status = 0;  // 0 if there was no whole reply.
  std::chrono::seconds retry_after{};
  std::string text;  // The body, or what went wrong.
};

HttpReply http_get(const std::string& url, const FetchOptions& options) {
  const std::optional<std::filesystem::path> helper = find_helper("pips-fetch");
  if (!helper) throw InputError("the helper pips-fetch is missing: install libcurl4-openssl-dev and build again");
  const ChildResult child = run_child({*helper, {url, std::to_string(options.timeout.count())}, {}, options.stop});
  if (child.cut_short) throw InputError("interrupted");
  if (child.failure) return {0, {}, printable(child.errors.empty() ? *child.failure : child.errors)};
  std::string_view rest = child.output;
  const std::int64_t status = parse_integer(take_word(rest)).value_or(0);
  const std::int64_t seconds = std::clamp<std::int64_t>(parse_integer(take_word(rest)).value_or(0), 0, 1'000'000);
  take_prefix(rest, "\n");
  return {status, std::chrono::seconds(seconds), std::string(rest)};
}

// The levels that hold a puzzle. Throws an InputError unless the text is this day's file.
std::vector<std::string> levels_of_day(std::string_view text, const std::string& day) {
  const JsonValue root = parse_json(text);
  if (const JsonValue* date = root.find("printDate"); date != nullptr && date->text != day)
    throw InputError(format("it is the file of {}", in_quotes(date->text)));
  std::vector<std::string> levels;
  for (const StoredPuzzle& stored : read_json(text).puzzles) {
    if (stored.level.empty()) throw InputError("it has no levels");
    levels.push_back(stored.level);
  }
  return levels;
}

}  // namespace

Fetcher::Fetcher(FetchOptions options) : options_(std::move(options)) {
  std::string_view url = options_.base_url;
  if (!take_prefix(url, "https://") && !take_prefix(url, "http://"))
    throw InputError(format("the base URL {} must start with https:// or http://", in_quotes(options_.base_url)));
  if (!options_.base_url.ends_with('/')) options_.base_url += '/';
}

FetchedDay Fetcher::fetch(const std::string& day) {
  if (day < kFirstPublishedDay) throw InputError(format("the first Pips puzzles are those of {}", kFirstPublishedDay));
  FetchedDay cached{cached_day_path(day), true, {}};
  // A file that is missing or damaged has none.
  cached.levels = unless_refused([&] { return levels_of_day(read_file(cached.path), day); });
  if (cached.levels.size() == kLevels.size() && !options_.refresh) return cached;

  std::error_code failure;
  std::filesystem::create_directories(cache_folder(), failure);
  gave_up_ = static_cast<bool>(failure);
  if (failure) throw InputError(format("cannot make {}: {}", printable(cache_folder()), failure.message()));
  const std::string text = download(day);
  FetchedDay fetched{cached.path, false, levels_of_day(text, day)};
  if (fetched.levels.size() < cached.levels.size()) return cached;
  write_file(fetched.path, text);
  return fetched;
}

std::string Fetcher::download(const std::string& day) {
  const std::string url = format("{}{}.json", options_.base_url, day);
  std::chrono::milliseconds pause = options_.pause;
  if (has_asked_) wait(pause);
  has_asked_ = gave_up_ = true;  // Until an answer shows that the server is well.
  for (int tries = 1;; ++tries) {
    const HttpReply reply = http_get(url, options_);
    std::string problem = reply.status == 0 ? reply.text : format("the server answered with status {}", reply.status);
    if (reply.status == 404) {
      gave_up_ = false;
      throw InputError("the server has no puzzles for that day (status 404)");
    }
    try {
      if (reply.status == 200) {
        levels_of_day(reply.text, day);
        gave_up_ = false;
        return reply.text;
      }
    } catch (const InputError& error) {
      problem = format("the reply is not that day's puzzles: {}", error.what());
    }
    const bool may_pass = reply.status <= 200 || reply.status == 408 || reply.status == 429 || reply.status >= 500;
    if (reply.retry_after > kLongestRetryAfter)
      throw InputError(format("{}; try again in {} s", problem, reply.retry_after.count()));
    if (!may_pass) throw InputError(problem);
    if (tries == kFetchTries) throw InputError(format("{} ({} tries)", problem, tries));
    wait(std::max<std::chrono::milliseconds>(pause *= 4, reply.retry_after));
  }
}

void Fetcher::wait(std::chrono::milliseconds duration) const {
  const Clock::time_point end = Clock::now() + duration;
  while (Clock::now() < end && !options_.stop.reached()) std::this_thread::sleep_for(std::chrono::milliseconds(10));
}

}  // namespace pips
