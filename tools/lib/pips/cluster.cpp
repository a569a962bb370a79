#include "pips/cluster.h"

#include "ir/dump.h"
#include "tools/lib/search/edited_dump.h"
#include "tools/lib/search/run.h"

namespace pips {

Answer count_elsewhere(const Instance& instance, const SearchSettings& settings,
                       const std::function<Outcome(const std::string&, const StopCondition&)>& count) {
  Backend shared = find_splitting_backend(settings.backend);
  shared.search = [&](const Module& module, const Request& request) { return count(print_dump(module), request.stop); };
  return search(instance, {Task::count}, settings, pipeline_for(Task::count, settings.passes), shared);
}

Outcome count_parts(std::string_view dump, std::uint64_t processes, std::function<std::uint64_t()> next_part,
                    const SearchSettings& settings, std::function<void(const Progress&)> on_progress) {
  Request request = CallBudget(settings).request(Task::count);
  const StopScope whole_dump({});  // Every process must read it to the end, to report on it.
  const Split split{split_width_for(request.threads * processes), std::move(next_part), processes};
  request.split = &split;
  request.on_progress = std::move(on_progress);
  return find_splitting_backend(settings.backend).search(read_dump_with_implied(dump).module, request);
}

}  // namespace pips
