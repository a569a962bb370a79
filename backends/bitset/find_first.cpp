#include <random>
#include <utility>

#include "backends/bitset/bitset.h"
#include "backends/bitset/exhaustive.h"
#include "backends/bitset/finding.h"

namespace pips::bitset {
namespace {

// A bad early choice can hide every solution behind a huge dead subtree. So the search restarts on a growing budget,
// and each time prefers the items that have been wiped out most (dom/wdeg): it moves to the hard part of the problem
// and decides that first. Dead states stay in the cache, so a restart loses little, and the growing budget makes the
// search complete.
class Finder {
 public:
  Finder(const Matrix& matrix, const Request& request, unsigned seed)
      : matrix_(matrix),
        lanes_(matrix.tables().lanes),
        collector_(request),
        finding_(collector_),
        search_(matrix, finding_),
        costs_(matrix),
        failures_(lanes_),
        random_(seed) {
    std::fill_n(failures_.data(), lanes_, 0);
  }

  // Most puzzles need no more than this, which sets up no cache.
  End dive() {
    return search_.run(
        {.costs = costs_.data(), .budget = static_cast<std::uint64_t>(budget_), .failures = failures_.data()});
  }

  End restart(StateCache& cache) {
    if (search_.nodes() >= next_proof_) {
      // If there is no solution, the order that counts fastest shows it soonest. It gets a quarter of the effort.
      if (!planned_) planned_ = static_order_costs(matrix_, kSamplesForShortSearch);
      const End end = search_.run({planned_->data(), search_.nodes() / 7, &cache});
      next_proof_ = search_.nodes() / 4 * 7;
      return end;
    }
    if (restarts_++ % kRestartsBeforeForgetting == 0) weights_.assign(lanes_, 0);
    weigh_failures();
    budget_ *= kGrowth;
    return search_.run({costs_.data(), static_cast<std::uint64_t>(budget_), &cache, nullptr, failures_.data()});
  }

  std::uint64_t nodes() const { return search_.nodes(); }
  double next_nodes() const { return search_.nodes() >= next_proof_ ? static_cast<double>(nodes()) / 7 : budget_; }
  Outcome outcome() { return collector_.finish(nodes()); }

 private:
  // All measured on boards of 28 to 160 dominoes.
  static constexpr float kFirstWeight = 6;              // In wipe-outs.
  static constexpr float kFading = 0.9F;                // Of a weight, at each restart.
  static constexpr double kGrowth = 1.02;               // Of the budget, at each restart.
  static constexpr int kRestartsBeforeForgetting = 24;  // Settled weights would repeat one bad first choice for ever.
  static constexpr std::uint64_t kNodesBeforeProof = 30'000;

  void weigh_failures() {
    // Padding lanes differ from kernel to kernel, so only the others draw a number.
    if (matrix_.tables().branches_on_counted) weigh_failures(0, matrix_.unmet_count());
    weigh_failures(matrix_.tables().counted_lanes, matrix_.required_count());
  }

  void weigh_failures(std::size_t first, std::size_t lanes) {
    for (std::size_t lane = first; lane < first + lanes; ++lane) {
      weights_[lane] = weights_[lane] * kFading + static_cast<float>(std::exchange(failures_.data()[lane], 0));
      costs_.data()[lane] = static_cast<float>(512 + random_() % 256) / 128 / (kFirstWeight + weights_[lane]);
    }
  }

  const Matrix& matrix_;
  const std::size_t lanes_;
  Collector collector_;
  Finding finding_;
  Search<Finding> search_;
  Costs costs_;
  std::optional<Costs> planned_;
  AlignedWords failures_;
  std::vector<float> weights_;
  std::minstd_rand random_;
  int restarts_ = 0;
  std::uint64_t next_proof_ = kNodesBeforeProof;
  double budget_ = 45 + 0.5 * static_cast<double>(matrix_.item_count());  // A path to a solution, and some dead ends.
};

class FindingStrategy : public Strategy {
 public:
  FindingStrategy(Matrix& matrix, const Request& request, unsigned seed)
      : matrix_(matrix), request_(request), seed_(seed) {
    standing_.outcome.strategy = "bitset";
    standing_.next = matrix.first_dive_work();
  }

  void advance(Work work, std::size_t memory) override {
    const Work until = standing_.spent + work;
    do {
      const End end = finder_ ? restart(memory) : dive();
      if (end != End::out_of_budget) {
        standing_.outcome = finder_->outcome();
        standing_.outcome.strategy = "bitset";
        return;
      }
      standing_.outcome.nodes = finder_->nodes();
      standing_.spent = matrix_.build_work() + matrix_.node_work() * static_cast<double>(finder_->nodes());
      standing_.next = matrix_.node_work() * finder_->next_nodes();
      standing_.hope = std::clamp(kHopefulNodes / static_cast<double>(finder_->nodes()), kLeastHope, 1.0);
    } while (standing_.spent + standing_.next <= until);
  }

 private:
  static constexpr double kHopefulNodes = 10'000;  // Boards of up to 55 dominoes take fewer.
  static constexpr double kLeastHope = 0.5;  // Packings of polyominoes take far more, and learn few useful clauses.

  End dive() {
    matrix_.build();
    return finder_.emplace(matrix_, request_, seed_).dive();
  }

  End restart(std::size_t memory) {
    if (!cache_) cache_.emplace(matrix_.tables().key_bytes, memory / 2, request_.stop);
    cache_->allow(memory);
    standing_.bytes = cache_->bytes();
    return finder_->restart(*cache_);
  }

  Matrix& matrix_;
  const Request& request_;
  unsigned seed_;
  std::optional<Finder> finder_;
  std::optional<StateCache> cache_;
};

}  // namespace

std::unique_ptr<Strategy> finding_strategy(Matrix& matrix, const Request& request, unsigned seed) {
  return std::make_unique<FindingStrategy>(matrix, request, seed);
}

}  // namespace pips::bitset
