#include "tools/lib/search/caller_search.h"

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
    request.stop.deadline = deadline_after(settings.timeout->count());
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
  request.sink = sink_keeping(failure, std::cref(sink));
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
