#include "backends/bitset/counting.h"
#include "backends/bitset/plan.h"
#include "backends/bitset/schedule.h"
#include "backends/bitset/search.h"
#include "backends/bitset/tasks.h"
#include "backends/split/workers.h"

namespace pips::bitset {
namespace {

class Counter {
 public:
  Counter(const Matrix& matrix, const Request& request, LargeCounts& large)
      : request_(request), counting_(request, large), search_(matrix, counting_) {}

  // Nothing if the attempt runs out of budget.
  std::optional<Outcome> run(const Attempt& attempt) {
    counting_.restart();
    const End end = search_.run(attempt);
    if (end == End::out_of_budget) return std::nullopt;
    if (counting_.reached_limit()) return Outcome{Status::limit, *request_.limit, {}, nodes()};
    if (end == End::halted) return Outcome{Status::stopped, counting_.so_far(search_.frames()), {}, nodes()};
    return Outcome{
        search_.value() == 0 ? Status::unsolvable : Status::solved, counting_.count_of(search_.value()), {}, nodes()};
  }

  std::uint64_t nodes() const { return search_.nodes(); }

 private:
  const Request& request_;
  Counting counting_;
  Search<Counting> search_;
};

}  // namespace

Outcome count_all(const Matrix& matrix, const Request& request) {
  LargeCounts large(request.memory);
  Counter alone(matrix, request, large);
  const bool whole = request.split == nullptr;
  if (whole)
    if (auto outcome = alone.run({Order(matrix).preference(), kNodesBeforePlanning})) return *outcome;

  const Order order = plan_order(matrix);
  StateCache cache(matrix.tables().key_bytes, request.memory / 8 * 7, request.stop);
  if (whole) {
    const std::uint64_t budget = request.threads > 1 ? kNodesBeforeThreads : UINT64_MAX;
    if (auto outcome = alone.run({order.preference(), budget, &cache})) return *outcome;
  }

  Outcome outcome = share_among_threads(request, [&](const Request& own) {
    return *Counter(matrix, own, large).run({order.preference(), UINT64_MAX, &cache, own.split});
  });
  outcome.nodes += alone.nodes();
  return outcome;
}

}  // namespace pips::bitset
