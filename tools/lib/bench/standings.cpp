#include "tools/lib/bench/standings.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "ir/support/format.h"
#include "ir/support/text.h"
#include "tools/render/figures.h"

namespace pips {
namespace {

class GeometricMean {
 public:
  void add(double value) {
    logs_ += std::log(value);
    ++count_;
  }
  std::optional<double> value() const { return count_ == 0 ? std::nullopt : std::optional(std::exp(logs_ / count_)); }

 private:
  double logs_ = 0;
  std::size_t count_ = 0;
};

Standing standing_of(const Race& race, std::size_t contestant, std::size_t best) {
  Standing standing;
  GeometricMean time, search, options, nodes, startup, ratio;
  for (const Heat& heat : race.heats) {
    const std::optional<Trial>& trial = heat.trials[contestant];
    if (!trial) continue;
    ++(trial->error ? standing.errors : trial->finished() ? standing.finished : standing.timeouts);
    if (trial->error) continue;
    standing.total += trial->total_us();
    standing.worst = std::max(standing.worst, trial->total_us());
    time.add(trial->total_us());
    search.add(std::max(trial->search_us, kShortestMicroseconds));
    options.add(std::max<double>(trial->options, 1));
    nodes.add(std::max<double>(trial->outcome.nodes, 1));
    if (trial->startup_us > 0) startup.add(trial->startup_us);
    if (const auto& rival = heat.trials[best]; rival && !rival->error) ratio.add(trial->total_us() / rival->total_us());
  }
  standing.mean = time.value().value_or(0);
  standing.mean_search = search.value().value_or(0);
  standing.mean_options = options.value().value_or(0);
  standing.mean_nodes = nodes.value().value_or(0);
  standing.mean_startup = startup.value().value_or(0);
  standing.ratio = ratio.value();
  return standing;
}

// Appends figures to a row, marked as lower bounds after a timeout.
void add_figures(std::vector<std::string>& row, const Standing& standing, std::initializer_list<std::string> figures) {
  for (const std::string& figure : figures)
    row.push_back(!standing.has_times() || figure.empty() ? "-" : (standing.timeouts > 0 ? ">" : "") + figure);
}

}  // namespace

std::size_t best_contestant(const Race& race) {
  std::vector<GeometricMean> lags(race.contestants.size());
  std::vector<std::size_t> finishes(lags.size());
  for (const Heat& heat : race.heats) {
    const std::optional<double> fastest = heat.fastest_us();
    for (std::size_t index = 0; fastest && index < lags.size(); ++index) {
      const std::optional<Trial>& trial = heat.trials[index];
      if (!trial || trial->error) continue;
      lags[index].add(trial->total_us() / *fastest);
      finishes[index] += trial->finished();
    }
  }
  const auto lag = [&](std::size_t index) {
    return finishes[index] > 0 ? *lags[index].value() : std::numeric_limits<double>::infinity();
  };
  std::size_t best = 0;
  for (std::size_t index = 1; index < lags.size(); ++index)
    if (lag(index) < lag(best)) best = index;
  return best;
}

std::vector<Standing> standings_of(const Race& race) {
  const std::size_t best = best_contestant(race);
  std::vector<Standing> standings;
  standings.reserve(race.contestants.size());
  for (std::size_t index = 0; index < race.contestants.size(); ++index)
    standings.push_back(standing_of(race, index, best));
  return standings;
}

Cells standings_cells(const Race& race) {
  Cells cells{{"backend", "finished", "timeouts", "errors", "total", "mean", "worst", "nodes", "ratio", "start-up"}};
  for (const Standing& standing : standings_of(race)) {
    std::vector<std::string> row{race.contestants[cells.size() - 1].label, std::to_string(standing.finished),
                                 std::to_string(standing.timeouts), std::to_string(standing.errors)};
    add_figures(row, standing,
                {short_time(standing.total), short_time(standing.mean), short_time(standing.worst),
                 short_amount(standing.mean_nodes), standing.ratio ? three_digits(*standing.ratio) + "x" : ""});
    row.push_back(standing.mean_startup > 0 ? short_time(standing.mean_startup) : "-");
    cells.push_back(std::move(row));
  }
  return cells;
}

Cells ablation_cells(const Race& race) {
  Cells cells{{"passes", "timeouts", "options", "nodes", "search", "with compiling"}};
  for (const Standing& standing : standings_of(race)) {
    std::vector<std::string> row{race.contestants[cells.size() - 1].label, std::to_string(standing.timeouts),
                                 standing.has_times() ? short_amount(standing.mean_options) : "-"};
    add_figures(row, standing,
                {short_amount(standing.mean_nodes), short_time(standing.mean_search), short_time(standing.mean)});
    cells.push_back(std::move(row));
  }
  return cells;
}

std::vector<std::string> race_conditions(const Race& race) {
  const RaceRules& rules = race.rules;
  std::vector<std::string> lines{
      format("Task {} on {}: best of {}, {}, {}", task_name(rules.task), counted(race.heats.size(), "instance"),
             counted(rules.repeat, "run"), counted(rules.threads, "thread"),
             rules.timeout_seconds ? format("timeout {} s", *rules.timeout_seconds) : "no timeout"),
      "CPU: " + race.cpu, "Solvers: "};
  std::vector<std::string> versions;
  for (const Contestant& contestant : race.contestants) {
    const std::string version = contestant.backend.name.starts_with("exec:")
                                    ? format("{} ({})", contestant.version, contestant.backend.name)
                                    : contestant.version;
    if (std::ranges::find(versions, version) != versions.end()) continue;
    versions.push_back(version);
  }
  lines.back() += join(versions, "; ");
  return lines;
}

}  // namespace pips
