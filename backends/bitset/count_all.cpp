#include "backends/bitset/counting.h"
#include "backends/bitset/layers/layer_count.h"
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

Outcome count_depth_first(const Matrix& matrix, const Request& request, StateCache& cache, LargeCounts& large) {
  const Costs costs = plan_costs(matrix, kSamplesForLongSearch);
  return share_among_threads(request, [&](const Request& own) {
    Counter counter(matrix, own, large);
    const End end =
        counter.run({.costs = costs.data(), .cache = &cache, .split = own.split, .shares_cache = request.threads > 1});
    return counter.outcome(end).value_or(Outcome{});
  });
}

}  // namespace

// Each attempt starts again at the root, and a depth-first one finds what the earlier ones finished in the cache.
// Shards skip the short attempts, since how those end depends on the memory at hand.
Outcome count_all(const Matrix& matrix, const Request& request) {
  LargeCounts large(request.memory);
  StateCache cache(matrix.tables().key_bytes, request.memory / 8 * 7, request.stop);
  Counter alone(matrix, request, large);
  const bool whole = request.split == nullptr;
  // Layers count no solution until they are at the bottom, so a limit is usually met much sooner depth first.
  const bool layers_first = !request.limit || !whole;
  LayerCount layered;
  if (whole) {
    const std::uint64_t most_nodes = layers_first ? worth_layers(matrix) : kWorthPlanning;
    if (auto outcome = alone.outcome(search_while_short(alone.search, matrix, cache, most_nodes))) return *outcome;
  }
  if (layers_first) layered = count_by_layers(matrix, request);
  if (whole && layered.outcome.nodes == 0 && layered.declined) {
    const Costs costs = plan_costs(matrix, kSamplesForShortSearch);
    if (auto outcome = alone.outcome(alone.run({costs.data(), kNodesBeforeThreads, &cache}))) return *outcome;
  }
  if (!layers_first) layered = count_by_layers(matrix, request);

  Outcome outcome = layered.declined ? count_depth_first(matrix, request, cache, large) : layered.outcome;
  if (outcome.status == Status::stopped)
    outcome.count = std::max({outcome.count, layered.outcome.count, alone.counting.so_far(alone.search)});
  outcome.nodes += alone.search.nodes() + (layered.declined ? layered.outcome.nodes : 0);
  return outcome;
}

}  // namespace pips::bitset
