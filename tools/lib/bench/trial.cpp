#include "tools/lib/bench/trial.h"

#include <stdexcept>

namespace pips {
namespace {

constexpr std::uint64_t kSolutionsToCheck = 1000;
constexpr double kLongRunMicroseconds = 100'000;  // Cold caches make no difference to a run this long.

// One search from the instance, with nothing kept from another.
Trial timed_search(const Instance& instance, const Configuration& configuration, const RaceRules& rules, bool warm_up) {
  Query query{rules.task};
  if (warm_up && rules.task == Task::enumerate) {
    query.limit = kSolutionsToCheck;
    query.visit = [](std::span<const OptionId>, const Solution&) { return true; };
  }
  Trial trial;
  trial.answer = even_if_stopped(
      [&] { return search(instance, query, rules.each, configuration.pipeline, configuration.backend); });
  if (trial.finished()) trial.startup_us = microseconds_in(trial.answer.startup);
  trial.answer.search_us -= trial.startup_us;
  return trial;
}

}  // namespace

Trial run_trial(const Instance& instance, const Configuration& configuration, const RaceRules& rules) try {
  Trial best = timed_search(instance, configuration, rules, true);
  // A new process starts cold every time.
  const bool as_good_as_warm = configuration.backend.outside || best.answer.search_us > kLongRunMicroseconds;
  if (best.finished() && (rules.task == Task::enumerate || !as_good_as_warm))
    best = timed_search(instance, configuration, rules, false);
  for (unsigned runs = 1; runs < rules.repeat && best.finished(); ++runs) {
    const Trial next = timed_search(instance, configuration, rules, false);
    if (!next.finished()) break;
    if (next.answer.count != best.answer.count || next.answer.id_sum != best.answer.id_sum)
      throw std::runtime_error("the answer changed from one run to the next");
    best.answer.compile_us = std::min(best.answer.compile_us, next.answer.compile_us);
    best.answer.search_us = std::min(best.answer.search_us, next.answer.search_us);
    best.startup_us = std::min(best.startup_us, next.startup_us);
  }
  return best;
} catch (const std::exception& error) {
  return {{}, 0, error.what()};
}

}  // namespace pips
