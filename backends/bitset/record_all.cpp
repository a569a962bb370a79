#include "backends/bitset/bitset.h"
#include "backends/bitset/exhaustive.h"
#include "backends/bitset/recording.h"
#include "backends/split/workers.h"

namespace pips::bitset {
namespace {

// A diagram, with the cache of its nodes.
struct Recorder {
  Recorder(const Matrix& matrix, const StopCondition& stop, std::size_t memory)
      : cache(matrix.tables().key_bytes, memory / 2, stop), recording(stop, memory / 2), search(matrix, recording) {}

  StateCache cache;
  Recording recording;
  Search<Recording> search;
};

// Each stage has a diagram of its own, so that no node is left over that the root does not reach.
class RecordingStrategy : public Exhaustive {
 public:
  RecordingStrategy(Matrix& matrix, const Request& request) : Exhaustive(matrix, request) {
    standing_.holds_counted = true;
  }

  void advance(Work work, std::size_t memory) override {
    const bool anew = replan();
    if (anew) recorder_.emplace(matrix_, request_.stop, memory);
    auto& [cache, recording, search] = *recorder_;
    cache.allow(memory / 2);
    recording.allow(memory / 2);
    const std::uint64_t before = search.nodes();
    const End end = anew ? search.run({costs_->data(), nodes_for(work), &cache}) : search.resume(nodes_for(work));
    account(search.nodes() - before, 1, search.share_done());
    standing_.outcome.count = std::max<Count>(standing_.outcome.count, recording.seen());
    standing_.bytes = cache.bytes() + recording.diagram().bytes();
    if (end == End::finished && search.value() != Recording::kUnrecorded) {
      settle(recording.seen());
    } else if (recording.full()) {
      recorder_.reset();
      retire();
    }
  }

  std::optional<Diagram> take_diagram() override {
    recorder_->recording.allow(SIZE_MAX);
    recorder_->search.cut_short();
    Diagram& diagram = recorder_->recording.diagram();
    diagram.set_root(Diagram::NodeId(recorder_->search.value()));
    return std::move(diagram);
  }

 private:
  std::optional<Recorder> recorder_;
};

}  // namespace

std::unique_ptr<Strategy> recording_strategy(Matrix& matrix, const Request& request) {
  return std::make_unique<RecordingStrategy>(matrix, request);
}

Outcome stream(Matrix& matrix, const Request& request) {
  matrix.build();
  const bool few_wanted = request.split == nullptr && request.limit;
  const Costs costs = static_order_costs(matrix, few_wanted ? kSamplesForShortSearch : kSamplesForLongSearch);
  return share_among_threads(request, [&](const Request& own) {
    Collector collector(own);
    Recorder recorder(matrix, own.stop, request.memory / std::max(request.threads, 1U));
    recorder.recording.stream_to(collector);
    recorder.search.run({costs.data(), UINT64_MAX, &recorder.cache, own.split});
    Outcome outcome = collector.finish(recorder.search.nodes());
    outcome.strategy = "bitset";
    return outcome;
  });
}

}  // namespace pips::bitset
