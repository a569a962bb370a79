#include "tools/lib/bench/trial.h"

#include <cmath>
#include <stdexcept>

namespace pips {
namespace {

constexpr std::uint64_t kSolutionsToCheck = 1000;
constexpr double kLongRunMicroseconds = 100'000;  // Cold caches make no difference to a run this long.

Request request_under(const RaceRules& rules) {
  Request request{
      .task = rules.task, .stop = {std::nullopt, rules.interrupt}, .threads = rules.threads, .memory = rules.memory};
  if (rules.timeout_seconds) request.stop.deadline = deadline_after(*rules.timeout_seconds);
  return request;
}

// One run from the instance, with nothing kept from another.
struct TimedRun {
  TimedRun(const Instance& instance, const Contestant& contestant, const RaceRules& rules, bool warm_up)
      : compiled(compile(instance, contestant.pipeline)) {
    Request request = request_under(rules);
    request.sink = [this](std::span<const OptionId> options) {
      std::uint64_t sum = 0;
      for (const OptionId option : options) sum += option;
      id_sum += sum;
      return true;
    };
    std::vector<std::vector<OptionId>> sample;
    if (warm_up && rules.task == Task::enumerate) {
      request.limit = kSolutionsToCheck;
      request.sink = [&sample](std::span<const OptionId> options) {
        sample.emplace_back(options.begin(), options.end());
        return true;
      };
    }
    answer = run_backend(compiled, contestant.backend, request);
    if (finished()) startup_us = microseconds_in(answer.outcome.startup);
    answer.search_us -= startup_us;

    if (sample.empty()) return;
    SolutionChecker checker(compiled.module);
    for (const auto& options : sample) checker.check(options);
  }

  bool finished() const { return answer.outcome.status != Status::stopped; }

  Compiled compiled;
  Answer answer{};
  std::uint64_t id_sum = 0;
  double startup_us = 0;
};

TimedRun best_run(const Instance& instance, const Contestant& contestant, const RaceRules& rules) {
  TimedRun best(instance, contestant, rules, true);
  // A new process starts cold every time.
  const bool as_good_as_warm = contestant.backend.outside || best.answer.search_us > kLongRunMicroseconds;
  if (best.finished() && (rules.task == Task::enumerate || !as_good_as_warm))
    best = TimedRun(instance, contestant, rules, false);
  for (unsigned runs = 1; runs < rules.repeat && best.finished(); ++runs) {
    const TimedRun run(instance, contestant, rules, false);
    if (!run.finished()) break;
    if (run.answer.outcome.count != best.answer.outcome.count || run.id_sum != best.id_sum)
      throw std::runtime_error("the answer changed from one run to the next");
    best.compiled.compile_us = std::min(best.compiled.compile_us, run.compiled.compile_us);
    best.answer.search_us = std::min(best.answer.search_us, run.answer.search_us);
    best.startup_us = std::min(best.startup_us, run.startup_us);
  }
  return best;
}

}  // namespace

Trial run_trial(const Instance& instance, const Contestant& contestant, const RaceRules& rules) {
  Trial trial;
  trial.json.begin_object();
  try {
    const TimedRun best = best_run(instance, contestant, rules);
    trial.outcome = best.answer.outcome;
    trial.id_sum = best.id_sum;
    trial.options = best.compiled.module.cover.options().size();
    trial.compile_us = best.compiled.compile_us;
    trial.search_us = best.answer.search_us;
    trial.startup_us = best.startup_us;
    write_answer(trial.json, instance, best.compiled, contestant.backend.name, best.answer);
    trial.json.field("startup_us", std::round(best.startup_us));
  } catch (const std::exception& error) {
    trial.error = error.what();
    trial.json.field("name", instance.name).field("status", "error").field("error", *trial.error);
    trial.json.field("backend", contestant.backend.name);
  }
  return trial;
}

}  // namespace pips
