#include "tools/lib/bench/summary.h"

#include <algorithm>

namespace pips {
namespace {

Summary summary_of(const Race& race, std::size_t configuration, std::size_t best) {
  Summary summary;
  for (const InstanceRun& run : race.runs) {
    const std::optional<Trial>& trial = run.trials[configuration];
    if (!trial) continue;
    ++(trial->error ? summary.errors : trial->finished() ? summary.finished : summary.timeouts);
    if (trial->error) continue;
    summary.total += trial->total_us();
    summary.worst = std::max(summary.worst, trial->total_us());
    summary.time.add(trial->total_us());
    summary.search.add(std::max(trial->answer.search_us, kShortestMicroseconds));
    summary.options.add(std::max<double>(trial->answer.options, 1));
    summary.nodes.add(std::max<double>(trial->answer.nodes, 1));
    if (trial->startup_us > 0) summary.startup.add(trial->startup_us);
    if (const auto& rival = run.trials[best]; rival && !rival->error)
      summary.ratio.add(trial->total_us() / rival->total_us());
  }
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
  const auto lag = [&](std::size_t index) { return finishes[index] > 0 ? lags[index].value() : HUGE_VAL; };
  return std::ranges::min(list_of<std::size_t>(IdRange<std::size_t>{lags.size()}), {}, lag);
}

std::vector<Summary> summaries_of(const Race& race) {
  const std::size_t best = best_configuration(race);
  return list_of<Summary>(IdRange<std::size_t>{race.configurations.size()},
                          [&](std::size_t index) { return summary_of(race, index, best); });
}

}  // namespace pips
