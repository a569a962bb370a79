#include "pips/estimate.h"

#include "ir/redundant_items.h"
#include "tools/lib/search/run.h"

namespace pips {

EstimatedCount estimate_count(const Instance& instance, const SearchSettings& settings, std::uint64_t seed) {
  if (settings.backend != "auto") throw InputError("an estimate has engines of its own, and takes no backend");
  SearchSettings timed = settings;
  timed.timeout = settings.timeout.value_or(std::chrono::seconds(1));
  std::optional<Estimate> estimate;
  const auto work = [&](const Module& module, const Budget& budget) {
    const Clock::time_point start = Clock::now();
    const std::optional<Cover> lighter = without_redundant_items(module.cover);
    const Request request{.task = Task::count, .stop = budget.stop, .threads = budget.threads, .memory = budget.memory};
    EstimateOutcome outcome = estimate_cover(lighter ? *lighter : module.cover, request, seed);
    Answer answer{std::move(outcome.exact)};
    answer.search_us = microseconds_since(start);
    estimate = std::move(outcome.estimate);
    if (answer.status == Status::stopped && !estimate) throw StoppedSearch(std::move(answer));
    return answer;
  };
  Answer answer = compile_and(instance, pipeline_for(Task::count, settings.passes), timed, work);
  return {std::move(answer), std::move(estimate)};
}

}  // namespace pips
