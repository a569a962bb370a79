#include "backends/bitset/counting.h"
#include "backends/bitset/schedule.h"
#include "backends/bitset/tasks.h"
#include "backends/split/workers.h"

namespace pips::bitset {
namespace {

struct Counter {
  Counter(const Matrix& matrix, const Request& asked, LargeCounts& large)
      : request(asked), counting(asked, large), search(matrix, counting) {}

  End run(const Attempt& attempt) {
    counting.restart();
    return search.run(attempt);
  }

  // Nothing if there is more to do.
  std::optional<Outcome> outcome(End end) const {
    Count count = end == End::finished ? counting.count_of(search.value()) : counting.so_far(search);
    if (request.limit && count >= *request.limit) return Outcome{Status::limit, *request.limit, {}, search.nodes()};
    if (end == End::out_of_budget) return std::nullopt;
    const Status status = end == End::halted ? Status::stopped : count == 0 ? Status::unsolvable : Status::solved;
    return Outcome{status, std::move(count), {}, search.nodes()};
  }

  const Request& request;
  Counting counting;
  Search<Counting> search;
};

}  // namespace

// Each attempt starts again at the root, and finds what the earlier ones finished in the cache. Shards skip to the
// last, since how the others end depends on the memory at hand.
Outcome count_all(const Matrix& matrix, const Request& request) {
  LargeCounts large(request.memory);
  StateCache cache(matrix.tables().key_bytes, request.memory / 8 * 7, request.stop);
  Counter alone(matrix, request, large);
  if (request.split == nullptr) {
    if (auto outcome = alone.outcome(search_while_short(alone.search, matrix, cache))) return *outcome;
    const Costs costs = plan_costs(matrix, kSamplesForShortSearch);
    if (auto outcome = alone.outcome(alone.run({costs.data(), kNodesBeforeThreads, &cache}))) return *outcome;
  }

  const Costs costs = plan_costs(matrix, kSamplesForLongSearch);
  Outcome outcome = share_among_threads(request, [&](const Request& own) {
    Counter counter(matrix, own, large);
    const End end =
        counter.run({.costs = costs.data(), .cache = &cache, .split = own.split, .shares_cache = request.threads > 1});
    return counter.outcome(end).value_or(Outcome{});
  });
  outcome.nodes += alone.search.nodes();
  return outcome;
}

}  // namespace pips::bitset
