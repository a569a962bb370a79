#include "tools/lib/bench/summary.h"

#include <algorithm>
#include <cmath>
#include <limits>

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

Summary summary_of(const Race& race, std::size_t configuration, std::size_t best) {
  Summary summary;
  GeometricMean time, search, options, nodes, startup, ratio;
  for (const InstanceRun& run : race.runs) {
    const std::optional<Trial>& trial = run.trials[configuration];
    if (!trial) continue;
    ++(trial->error ? summary.errors : trial->finished() ? summary.finished : summary.timeouts);
    if (trial->error) continue;
    summary.total += trial->total_us();
    summary.worst = std::max(summary.worst, trial->total_us());
    time.add(trial->total_us());
    search.add(std::max(trial->answer.search_us, kShortestMicroseconds));
    options.add(std::max<double>(trial->answer.options, 1));
    nodes.add(std::max<double>(trial->answer.nodes, 1));
    if (trial->startup_us > 0) startup.add(trial->startup_us);
    if (const auto& rival = run.trials[best]; rival && !rival->error) ratio.add(trial->total_us() / rival->total_us());
  }
  summary.mean = time.value().value_or(0);
  summary.mean_search = search.value().value_or(0);
  summary.mean_options = options.value().value_or(0);
  summary.mean_nodes = nodes.value().value_or(0);
  summary.mean_startup = startup.value().value_or(0);
  summary.ratio = ratio.value();
  return summary;
}

}  // namespace

std::size_t best_configuration(const Race& race) {
  std::vector<GeometricMean> lags(race.configurations.size());
  std::vector<std::size_t> finishes(lags.size());
  for (const InstanceRun& run : race.runs) {
    const std::optional<double> fastest = run.fastest_us();
    for (std::size_t index = 0; fastest && index < lags.size(); ++index) {
      const std::optional<Trial>& trial = run.trials[index];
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

std::vector<Summary> summaries_of(const Race& race) {
  const std::size_t best = best_configuration(race);
  std::vector<Summary> summaries;
  summaries.reserve(race.configurations.size());
  for (std::size_t index = 0; index < race.configurations.size(); ++index)
    summaries.push_back(summary_of(race, index, best));
  return summaries;
}

}  // namespace pips
