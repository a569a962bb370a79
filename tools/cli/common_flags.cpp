#include "tools/cli/common_flags.h"

#include <sched.h>

#include <cstdlib>
#include <thread>

#include "pips/puzzle.h"
#include "tools/cli/log.h"

namespace pips {
namespace {

// Takes a positive decimal number off the front of the text.
std::optional<double> take_amount(std::string_view& text) {
  const std::string digits(text);
  char* end = nullptr;
  const double amount = std::strtod(digits.c_str(), &end);
  text.remove_prefix(end - digits.c_str());
  return amount > 0 && amount < 1e15 ? std::optional(amount) : std::nullopt;
}

double parse_seconds(const std::string& text) {
  std::string_view unit = text;
  const std::optional<double> seconds = take_amount(unit);
  if (seconds && *seconds <= 1e9 && (unit.empty() || unit == "s")) return *seconds;
  throw InputError(format("{} is not a positive number of seconds, such as 2.5", in_quotes(text)));
}

std::size_t parse_memory_size(const std::string& text) {
  std::string_view unit = text;
  const std::optional<double> amount = take_amount(unit);
  double scale = 1;
  for (const char prefix : std::string_view("KMGT")) {
    scale *= 1024;
    for (const std::string_view suffix : {"", "B", "iB"})
      if (amount && *amount * scale < 1e18 && same_ignoring_case(trim(unit), format("{}{}", prefix, suffix)))
        return static_cast<std::size_t>(*amount * scale);
  }
  throw InputError(format("{} is not a size with a unit, such as 512M or 2G", in_quotes(text)));
}

}  // namespace

void CommonFlags::add_inputs(CommandLine& line) {
  line.option("inputs", "INPUT...", inputs, "Files, folders, fetched dates, or - for stdin");
  line.choice("--from", list_input_formats(), input.from, "The inputs' format (default: by extension; mccw for stdin)");
  line.choice("--level", daily_levels(), input.level, "One level of a daily file (default: all)");
  line.flag("--ignore-placed", input.ignore_placed, "Start from the empty board, whatever the file has placed");
  line.option("-p,--place", "PLACEMENTS", placements,
              "Dominoes on the board, besides the file's: 6-5@r2c3-r2c4 puts the 6 on row 2, column 3");
}

void CommonFlags::add_passes(CommandLine& line) {
  line.option("--passes", "LIST", search.passes,
              format("Passes with commas between, none or classic (default: {})", search.passes));
}

void CommonFlags::add_limits(CommandLine& line) {
  line.number("--threads", "N", search.threads, 1, 1024,
              format("Threads to use (default: {})",
                     search.threads == 0 ? "one for each core" : std::to_string(search.threads)));
  add_timeout(line, "Give up on a puzzle after this long");
  line.add({"--memory", "SIZE", "For caches and diagrams; less is slower, and as exact (default: 1G)",
            [this](const std::string& text) { search.memory = parse_memory_size(text); }});
}

void CommonFlags::add_search(CommandLine& line) {
  add_passes(line);
  line.option("--backend", "NAME", search.backend, format("The search engine (default: {})", search.backend));
  add_limits(line);
}

void CommonFlags::add_timeout(CommandLine& line, std::string help) {
  line.add({"--timeout", "SECONDS", std::move(help),
            [this](const std::string& text) { search.timeout.emplace(parse_seconds(text)); }});
}

void CommonFlags::add_json(CommandLine& line) { line.flag("--json", json, "Print a line of JSON for each result"); }

void CommonFlags::add_drawing(CommandLine& line) {
  line.flag("--ascii", ascii, "Draw with ASCII characters only");
  line.choice("--color", {"auto", "always", "never"}, color, "Default: on a terminal, unless NO_COLOR is set");
}

void CommonFlags::place_on(Instance& instance) const {
  for (const std::string& text : placements) place_dominoes(instance, text);
}

unsigned CommonFlags::thread_count() const {
  if (search.threads != 0) return search.threads;
#ifdef CPU_COUNT  // A job scheduler may have given us only some of the cores.
  if (cpu_set_t cores; sched_getaffinity(0, sizeof cores, &cores) == 0) return CPU_COUNT(&cores);
#endif
  return std::max(std::thread::hardware_concurrency(), 1U);
}

TextStyle CommonFlags::style() const {
  TextStyle chosen = terminal_style();
  chosen.ascii = ascii;
  if (color != "auto") chosen.color = color == "always";
  return chosen;
}

SearchSettings CommonFlags::settings() const {
  SearchSettings made = search;
  made.cancel = &interrupt_flag();
  made.threads = thread_count();
  return made;
}

SearchSettings CommonFlags::settings_for(const Instance& instance) const {
  SearchSettings made = settings();
  if (made.timeout) *made.timeout -= std::chrono::duration<double>(instance.read_seconds);
  if (logging_enabled()) {
    made.on_pass = [name = printable(instance.name)](std::string_view pass, std::size_t options, std::size_t items) {
      log_info("{}: {} leaves {} options and {} items", name, pass, options, items);
    };
  }
  return made;
}

}  // namespace pips
