#include <random>

#include "backends/bitset/finding.h"
#include "backends/bitset/plan.h"
#include "backends/bitset/schedule.h"
#include "backends/bitset/search.h"
#include "backends/bitset/tasks.h"
#include "backends/split/workers.h"

namespace pips::bitset {

Outcome find_first(const Matrix& matrix, const Request& request) {
  Collector collector(request);
  Finding finding(collector);
  Search search(matrix, finding);
  Order order(matrix);
  const std::size_t lanes = matrix.tables().needy_lanes;
  AlignedWords blame(lanes);
  std::fill_n(blame.data(), lanes, 0);
  if (search.run({order.preference(), 128, nullptr, nullptr, blame.data()}) != End::out_of_budget)
    return collector.finish(search.nodes());
  StateCache cache(matrix.tables().key_bytes, request.memory, request.stop);
  std::vector<float> weights(lanes, 1);
  for (double budget = 128;; budget *= 1.2) {
    for (std::size_t lane = 0; lane < lanes; ++lane) weights[lane] += std::exchange(blame.data()[lane], 0);
    order.weigh(weights);
    if (search.run({order.preference(), static_cast<std::uint64_t>(budget), &cache, nullptr, blame.data()}) !=
        End::out_of_budget)
      return collector.finish(search.nodes());
  }
}

}  // namespace pips::bitset
