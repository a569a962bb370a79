#include "tools/api/caller_search.h"

#include <cmath>

namespace pips {
namespace {

constexpr const char* kCutShort = "the search timed out or was cancelled";

Request request_for(Task task, const SearchSettings& settings) {
  if (settings.threads < 1 || settings.threads > 1024) throw InputError("a search takes from 1 to 1024 threads");
  Request request{
      .task = task, .stop = {std::nullopt, settings.cancel}, .threads = settings.threads, .memory = settings.memory};
  if (settings.timeout) {
    if (std::isnan(settings.timeout->count())) throw InputError("the timeout is not a number");
    // The clock's own type overflows after three centuries.
    const std::chrono::duration<double> wait(std::clamp(settings.timeout->count(), 0.0, 1e9));
    request.stop.deadline = Clock::now() + std::chrono::duration_cast<Clock::duration>(wait);
  }
  return request;
}

}  // namespace

CallerSearch::CallerSearch(Module module, Task task, const SearchSettings& settings)
    : request_(request_for(task, settings)), backend_(find_backend(settings.backend)), module_(std::move(module)) {
  run_passes(module_, parse_pipeline(settings.passes, task == Task::first ? Goal::one_solution : Goal::all_solutions));
}

Answer CallerSearch::run(const Sink& sink) const {
  std::exception_ptr failure;
  Request request = request_;
  request.sink = [&](std::span<const OptionId> options) {
    try {
      return sink(options);
    } catch (...) {
      failure = std::current_exception();
      return false;
    }
  };
  Answer answer = run_backend(module_, backend_, request);
  if (failure) std::rethrow_exception(failure);
  if (answer.outcome.status == Status::stopped) throw Unfinished(kCutShort);
  return answer;
}

Diagram CallerSearch::diagram() const {
  std::optional<Diagram> diagram = compile_diagram(module_.cover, request_.stop, request_.memory);
  if (!diagram) throw Unfinished(request_.stop.reached() ? kCutShort : "the diagram outgrew its memory");
  return std::move(*diagram);
}

}  // namespace pips
