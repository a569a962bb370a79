#include "tools/cli/progress.h"

#include "tools/cli/console.h"
#include "tools/render/figures.h"

namespace pips {
namespace {

std::string rough_duration(double seconds) {
  if (seconds < 90) return format("about {:.0f} s", seconds);
  if (seconds < 90 * 60) return format("about {:.0f} min", seconds / 60);
  if (seconds < 48 * 3600) return format("about {:.0f} h", seconds / 3600);
  return seconds < 365 * 86400 ? format("about {:.0f} days", seconds / 86400) : "over a year";
}

std::string progress_line(std::string_view name, const Progress& progress, double seconds) {
  const double share = progress.share_done;
  std::string line =
      format("{}: {:.1f}%, {} solutions", printable(name.substr(0, 24)), 100 * share, grouped(progress.solutions));
  if (share > 0 && share < 1) line += format(", {} left", rough_duration(seconds * (1 - share) / share));
  return line.substr(0, 79);  // A line that wrapped could not be wiped.
}

}  // namespace

std::function<void(const Progress&)> progress_reporter(std::string name) {
  using namespace std::chrono_literals;
  const Clock::time_point start = Clock::now();
  return [name = std::move(name), start, due = start + 100ms](const Progress& progress) mutable {
    const Clock::time_point now = Clock::now();
    if (now < due) return;
    due = now + 100ms;
    flush_output();
    if (now - start >= 500ms && stderr_is_terminal())
      show_status_line(progress_line(name, progress, std::chrono::duration<double>(now - start).count()));
  };
}

}  // namespace pips
