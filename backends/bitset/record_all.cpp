#include "backends/bitset/recording.h"
#include "backends/bitset/schedule.h"
#include "backends/bitset/tasks.h"
#include "backends/split/workers.h"

namespace pips::bitset {
namespace {

// A diagram, with the cache of its nodes, that attempts add to.
struct Recorder {
  Recorder(const Matrix& searched, const StopCondition& stop, std::size_t memory)
      : matrix(searched),
        cache(matrix.tables().key_bytes, memory / 2, stop),
        recording(stop, memory / 2),
        search(matrix, recording) {}

  // These return whether the diagram is whole.
  bool try_while_short() { return is_whole(search_while_short(search, matrix, cache, kWorthPlanning)); }
  bool try_with(const Costs& costs, std::uint64_t budget, const Split* split = nullptr) {
    recording.restart();
    return is_whole(search.run({costs.data(), budget, &cache, split}));
  }
  bool is_whole(End end) const { return end == End::finished && search.value() != Recording::kUnrecorded; }

  const Matrix& matrix;
  StateCache cache;
  Recording recording;
  Search<Recording> search;
};

Outcome stream(const Matrix& matrix, const Costs& costs, const Request& request, std::size_t memory) {
  Collector collector(request);
  Recorder recorder(matrix, request.stop, memory);
  recorder.recording.stream_to(collector);
  recorder.try_with(costs, UINT64_MAX, request.split);
  return collector.finish(recorder.search.nodes());
}

}  // namespace

// An attempt that has handed out solutions cannot be given up, so those with a budget only record.
Outcome enumerate_all(const Matrix& matrix, const Request& request) {
  std::uint64_t nodes_so_far = 0;
  if (request.split == nullptr) {
    Recorder recorder(matrix, request.stop, request.memory);
    if (recorder.try_while_short() ||
        (!request.limit && recorder.try_with(plan_costs(matrix, kSamplesForShortSearch), kNodesBeforeThreads))) {
      Collector collector(request);
      recorder.recording.stream_to(collector);
      recorder.recording.reach({}, recorder.search.value());
      return collector.finish(recorder.search.nodes());
    }
    nodes_so_far = recorder.search.nodes();
  }

  const bool few_wanted = request.split == nullptr && request.limit;
  const Costs costs = plan_costs(matrix, few_wanted ? kSamplesForShortSearch : kSamplesForLongSearch);
  Outcome outcome = share_among_threads(request, [&](const Request& own) {
    return stream(matrix, costs, own, request.memory / std::max(request.threads, 1U));
  });
  outcome.nodes += nodes_so_far;
  return outcome;
}

std::optional<Diagram> record_all(const Matrix& matrix, const StopCondition& stop, std::size_t memory,
                                  std::size_t option_id_count) {
  std::optional<Recorder> recorder(std::in_place, matrix, stop, memory);
  if (!recorder->try_while_short()) {
    recorder.emplace(matrix, stop, memory);  // So that no node is left over that the root does not reach.
    if (!recorder->try_with(plan_costs(matrix, kSamplesForShortSearch), UINT64_MAX)) return std::nullopt;
  }
  Diagram& diagram = recorder->recording.diagram();
  diagram.set_root(Diagram::NodeId(recorder->search.value()), option_id_count);
  return std::move(diagram);
}

}  // namespace pips::bitset
