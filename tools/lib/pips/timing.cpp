#include "pips/timing.h"

#include "tools/lib/search/run.h"

namespace pips {

double time_backend(const Instance& instance, Task task, double microseconds, const SearchSettings& settings) {
  if (task == Task::enumerate) throw InputError("the task to time is first or count");
  const CallBudget budget(settings);
  const Backend backend = find_backend(settings.backend);
  const Module module = compile(instance, pipeline_for(task, settings.passes));
  const Request request = budget.request(task);
  const Clock::time_point start = Clock::now();
  std::uint64_t runs = 0;
  do {
    for (const std::uint64_t end = 2 * runs + 1; runs < end; ++runs)
      if (backend.search(module, request).status == Status::stopped) throw Stopped();
  } while (microseconds_since(start) < microseconds);
  return microseconds_since(start) / static_cast<double>(runs);
}

}  // namespace pips
