#include <cstdlib>

#include "pips/fetch.h"
#include "pips/json.h"
#include "tools/cli/commands.h"
#include "tools/cli/common_flags.h"
#include "tools/cli/log.h"

namespace pips {
namespace {

std::vector<std::string> days_to_fetch(const std::vector<std::string>& arguments) {
  if (arguments.empty()) throw InputError("no date: give today, YYYY-MM-DD, or a range FIRST..LAST");
  std::vector<std::string> days;
  for (const std::string& argument : arguments) {
    const std::optional<std::vector<std::string>> named = parse_days(argument);
    if (!named) throw InputError(format("{} is not today, YYYY-MM-DD, or a range FIRST..LAST", in_quotes(argument)));
    days.insert(days.end(), named->begin(), named->end());
  }
  return days;
}

std::string fetched_line(const std::string& day, const FetchedDay& fetched, bool as_json) {
  const std::string_view status = fetched.was_cached ? "cached" : "fetched";
  if (!as_json)
    return format("{}: {} ({})\n", day, status, fetched.levels.empty() ? "no level yet" : join(fetched.levels, ", "));
  JsonWriter json;
  json.begin_object().field("name", day).field("status", status).field("levels", fetched.levels);
  return json.field("path", fetched.path).end_object().line();
}

}  // namespace

ExitStatus run_fetch(CommandLine& line) {
  CommonFlags flags;
  FetchOptions options;
  std::int64_t pause = options.pause.count();
  if (const char* url = std::getenv("PIPS_BASE_URL"); url != nullptr && url[0] != '\0') options.base_url = url;
  line.option("dates", "DATE...", flags.inputs, "today, yesterday, tomorrow, YYYY-MM-DD, or a range FIRST..LAST");
  line.flag("--refresh", options.refresh, "Fetch again the days that are cached whole");
  line.option("--base-url", "URL", options.base_url, "Where the files are (default: $PIPS_BASE_URL, or the NYT)");
  line.number("--pause", "MILLISECONDS", pause, 0, 60'000, format("The wait between requests (default: {})", pause));
  flags.add_timeout(line, "Give up on a request after this long (default: 20)");
  flags.add_json(line);
  if (!line.parse()) return ExitStatus::answered;

  const std::vector<std::string> days = days_to_fetch(flags.inputs);
  options.pause = std::chrono::milliseconds(pause);
  if (flags.search.timeout) options.timeout = std::chrono::ceil<std::chrono::milliseconds>(*flags.search.timeout);
  options.stop.interrupt = &interrupt_flag();
  log_info("fetching from {} into {}", options.base_url, cache_folder());

  Fetcher fetcher(options);
  ExitStatus status = ExitStatus::answered;
  for (std::size_t done = 0; done < days.size() && !interrupt_flag(); ++done) {
    try {
      print(fetched_line(days[done], fetcher.fetch(days[done]), flags.json));
      flush_output();
    } catch (const InputError& error) {
      if (interrupt_flag()) break;
      print_message(format("{}: {}", days[done], error.what()));
      status = ExitStatus::bad_input;
    }
    if (fetcher.should_give_up() && done + 1 < days.size())
      throw InputError(format("gave up with {} left", counted(days.size() - done - 1, "day")));
  }
  return status;
}

}  // namespace pips
