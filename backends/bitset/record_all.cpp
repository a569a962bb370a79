#include "backends/bitset/plan.h"
#include "backends/bitset/recording.h"
#include "backends/bitset/schedule.h"
#include "backends/bitset/search.h"
#include "backends/bitset/tasks.h"
#include "backends/split/workers.h"

namespace pips::bitset {
namespace {

// A diagram, with the cache of its nodes, that attempts add to.
class Recorder {
 public:
  Recorder(const Matrix& matrix, const StopCondition& stop, std::size_t memory)
      : matrix_(matrix), stop_(stop), memory_(memory), recording_(stop, memory / 2), search_(matrix, recording_) {}

  // Whether the diagram is whole after a try with neither plan nor cache.
  bool try_quickly() { return is_whole(search_.run({Order(matrix_).preference(), kNodesBeforePlanning})); }

  bool try_with(const Order& order, std::uint64_t budget, const Split* split = nullptr) {
    if (!cache_) cache_.emplace(matrix_.tables().key_bytes, memory_ / 2, stop_);
    recording_.restart();
    return is_whole(search_.run({order.preference(), budget, &*cache_, split}));
  }

  Recording& recording() { return recording_; }
  Diagram::NodeId root() const { return Diagram::NodeId(search_.value()); }
  std::uint64_t nodes() const { return search_.nodes(); }

 private:
  bool is_whole(End end) const { return end == End::finished && search_.value() != Recording::kUnrecorded; }

  const Matrix& matrix_;
  StopCondition stop_;
  std::size_t memory_;
  Recording recording_;
  Search<Recording> search_;
  std::optional<StateCache> cache_;
};

Outcome walk_whole(Recorder& recorder, const Request& request) {
  Collector collector(request);
  recorder.recording().stream_to(collector);
  recorder.recording().reach({}, recorder.root());
  return collector.finish(recorder.nodes());
}

Outcome stream(const Matrix& matrix, const Order& order, const Request& request, std::size_t memory) {
  Collector collector(request);
  Recorder recorder(matrix, request.stop, memory);
  recorder.recording().stream_to(collector);
  recorder.try_with(order, UINT64_MAX, request.split);
  return collector.finish(recorder.nodes());
}

}  // namespace

// An attempt that has handed out solutions cannot be given up, so those with a budget only record.
Outcome enumerate_all(const Matrix& matrix, const Request& request) {
  const bool whole = request.split == nullptr;
  std::optional<Recorder> recorder(std::in_place, matrix, request.stop, request.memory);
  if (whole && recorder->try_quickly()) return walk_whole(*recorder, request);
  const Order order = plan_order(matrix);
  if (whole && request.threads > 1 && !request.limit && recorder->try_with(order, kNodesBeforeThreads))
    return walk_whole(*recorder, request);
  const std::uint64_t nodes_so_far = recorder->nodes();
  recorder.reset();

  Outcome outcome = share_among_threads(request, [&](const Request& own) {
    return stream(matrix, order, own, request.memory / std::max(request.threads, 1U));
  });
  outcome.nodes += nodes_so_far;
  return outcome;
}

std::optional<Diagram> record_all(const Matrix& matrix, const StopCondition& stop, std::size_t memory,
                                  std::size_t option_id_count) {
  std::optional<Recorder> recorder(std::in_place, matrix, stop, memory);
  if (!recorder->try_quickly()) {
    recorder.emplace(matrix, stop, memory);  // So that no node is left over that the root does not reach.
    if (!recorder->try_with(plan_order(matrix), UINT64_MAX)) return std::nullopt;
  }
  Diagram& diagram = recorder->recording().diagram();
  diagram.set_root(recorder->root(), option_id_count);
  return std::move(diagram);
}

}  // namespace pips::bitset
