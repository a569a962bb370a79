#include "tools/lib/search/run.h"

#include <cmath>
#include <stdexcept>

#include "backends/collector.h"
#include "ir/support/error.h"
#include "ir/support/format.h"
#include "tools/render/solution_json.h"

namespace pips {

Compiled compile(const Instance& instance, const Pipeline& pipeline, const PassHooks& hooks) {
  const Clock::time_point start = Clock::now();
  Compiled compiled{module_of(instance), 0, instance.dump != nullptr};
  run_passes(compiled.module, pipeline, hooks);
  compiled.compile_us = microseconds_since(start);
  return compiled;
}

SolutionChecker::SolutionChecker(const Module& module) : module_(module) {
  if (module.board) checker_.emplace(module.board->puzzle());
}

const Solution& SolutionChecker::check(std::span<const OptionId> options) {
  const auto fail = [](std::string_view fault) {
    throw std::logic_error(format("the backend gave a wrong solution: {}", fault));
  };
  if (!checker_) {
    if (!is_solution(module_.cover, options)) fail("its options do not satisfy every item");
    return solution_;
  }
  if (options.size() != module_.board->puzzle().dominoes.size()) fail("it has the wrong number of dominoes");
  for (const OptionId option : options)
    if (option >= module_.cover.option_id_count() || !module_.cover.options().contains(option))
      fail("it uses an option that is not there");
  solution_ = module_.board->solution_of(options);
  if (const std::optional<std::string> fault = checker_->fault_in(solution_)) fail(*fault);
  return solution_;
}

Answer run_backend(const Module& module, const Backend& backend, const Request& request) {
  const Clock::time_point start = Clock::now();
  Answer answer{backend.search(module, request), microseconds_since(start)};
  if (request.task == Task::first && answer.outcome.status == Status::solved) {
    answer.has_solution = true;
    std::ranges::sort(answer.outcome.solution);
    answer.solution = SolutionChecker(module).check(answer.outcome.solution);
  }
  return answer;
}

Answer run_backend(const Compiled& compiled, const Backend& backend, const Request& request) {
  if (!backend.needs_board || !compiled.may_be_edited) return run_backend(compiled.module, backend, request);
  Backend sifting = backend;
  sifting.search = [&](const Module& module, const Request& asked) {
    Collector collector(asked);
    Request everything = asked;
    everything.task = Task::enumerate;
    everything.limit.reset();
    everything.sink = [&](std::span<const OptionId> found) {
      return !is_solution(module.cover, found) || collector.take(found);
    };
    const Outcome all = backend.search(module, everything);
    Outcome sifted = collector.finish(all.nodes);
    if (all.status == Status::stopped) sifted.status = Status::stopped;
    return sifted;
  };
  return run_backend(compiled.module, sifting, request);
}

std::string_view status_name(Status status) {
  switch (status) {
    case Status::solved: return "solved";
    case Status::unsolvable: return "unsolvable";
    case Status::limit: return "limit";
    case Status::stopped: break;
  }
  return "timeout";
}

void write_answer(JsonWriter& json, const Instance& instance, const Compiled& compiled, std::string_view backend,
                  const Answer& answer) {
  const auto to_nanosecond = [](double microseconds) { return std::round(microseconds * 1000) / 1000; };
  const Outcome& outcome = answer.outcome;
  json.field("name", instance.name).field("status", status_name(outcome.status)).field("count", outcome.count);
  json.field("options", compiled.module.cover.options().size()).field("nodes", outcome.nodes);
  json.field("compile_us", to_nanosecond(compiled.compile_us)).field("search_us", to_nanosecond(answer.search_us));
  json.field("backend", backend);
  if (!answer.has_solution) return;
  std::string solution;
  SolutionJson(instance).append(solution, outcome.solution, answer.solution);
  json.key("solution").raw(solution);
}

}  // namespace pips
