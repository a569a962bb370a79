#include "backends/bitset/bitset.h"
#include "backends/bitset/counting.h"
#include "backends/bitset/exhaustive.h"
#include "backends/collector.h"
#include "backends/split/shard.h"
#include "backends/split/thread_pool.h"
#include "backends/split/workers.h"

namespace pips::bitset {
namespace {

struct alignas(64) Counter {
  Counter(const Matrix& matrix, const Request& request, LargeCounts& large)
      : counting(request, large), search(matrix, counting) {}

  Count count() const { return end == End::finished ? counting.count_of(search.value()) : counting.so_far(search); }

  Counting counting;
  Search<Counting> search;
  End end = End::out_of_budget;
};

// Each stage starts again at the root, and finds what the earlier ones finished in the cache.
class CountingStrategy : public Exhaustive {
 public:
  CountingStrategy(Matrix& matrix, const Request& request) : Exhaustive(matrix, request), large_(request.memory) {}

  void advance(Work work, std::size_t memory) override {
    const bool anew = replan();
    if (!cache_) cache_.emplace(matrix_.tables().key_bytes, memory / 2, request_.stop);
    cache_->allow(memory / 8 * 7);
    const std::size_t threads = stage_ == Stage::long_planned ? request_.threads : 1;
    while (counters_.size() < threads) counters_.push_back(std::make_unique<Counter>(matrix_, request_, large_));
    const Split* const split = threads > 1 ? &split_ : nullptr;
    const std::uint64_t budget = nodes_for(work);
    pool_.run(threads, [&, this](unsigned thread) {
      Counter& counter = *counters_[thread];
      if (anew) counter.counting.restart();
      if (anew || counter.end == End::out_of_budget)
        counter.end = anew ? counter.search.run({costs_->data(), budget, &*cache_, split, nullptr, threads > 1})
                           : counter.search.resume(budget);
    });

    Count count;
    std::uint64_t nodes = 0;
    double share_done = 1;
    bool finished = true;
    for (const auto& counter : counters_) {
      count += counter->count();
      nodes += counter->search.nodes();
      if (counter->end != End::finished) share_done = std::min(share_done, counter->search.share_done());
      finished &= counter->end == End::finished;
    }
    account(nodes - standing_.outcome.nodes, threads, share_done);
    standing_.bytes = cache_->bytes();
    standing_.outcome.count = std::max(standing_.outcome.count, count);
    if (finished) settle(std::move(count));
  }

  Outcome count_parts(const Request& request) override {
    if (stage_ == Stage::unstarted) matrix_.build();
    const Costs costs = static_order_costs(matrix_, kSamplesForLongSearch);
    StateCache cache(matrix_.tables().key_bytes, request.memory / 8 * 7, request.stop);
    LargeCounts large(request.memory);
    return share_among_threads(request, [&](const Request& own) {
      Counter counter(matrix_, own, large);
      counter.end = counter.search.run({costs.data(), UINT64_MAX, &cache, own.split, nullptr, request.threads > 1});
      Outcome outcome{Status::stopped, counter.count(), {}, counter.search.nodes(), standing_.outcome.strategy};
      if (counter.end == End::finished) outcome.status = outcome.count == 0 ? Status::unsolvable : Status::solved;
      return within_limit(std::move(outcome), own);
    });
  }

 private:
  LargeCounts large_;
  std::optional<StateCache> cache_;
  std::vector<std::unique_ptr<Counter>> counters_;
  ThreadPool pool_;
  std::atomic<std::uint64_t> parts_given_ = 0;
  const Split split_{split_width_for(request_.threads), [this] { return parts_given_++; }};
};

}  // namespace

std::unique_ptr<Strategy> counting_strategy(Matrix& matrix, const Request& request) {
  return std::make_unique<CountingStrategy>(matrix, request);
}

}  // namespace pips::bitset
