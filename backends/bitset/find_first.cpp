#include <random>
#include <utility>

#include "backends/bitset/finding.h"
#include "backends/bitset/schedule.h"
#include "backends/bitset/tasks.h"
#include "backends/split/workers.h"

namespace pips::bitset {
namespace {

// A bad early choice can hide every solution behind a huge dead subtree. So the search restarts on a growing budget,
// and each time prefers the items that have starved most: it moves to the hard part of the problem and decides that
// first. Dead states stay in the cache, so a restart loses little, and the growing budget makes the search complete.
class Finder {
 public:
  Finder(const Matrix& matrix, const Request& request)
      : matrix_(matrix),
        lanes_(matrix.tables().lanes),
        collector_(request),
        finding_(collector_),
        search_(matrix, finding_),
        costs_(matrix),
        blame_(lanes_) {
    std::fill_n(blame_.data(), lanes_, 0);
  }

  // Most puzzles need no more than this, which sets up no cache.
  End dive() {
    return search_.run({.costs = costs_.data(), .budget = static_cast<std::uint64_t>(budget_), .blame = blame_.data()});
  }

  End restart_until(std::uint64_t nodes, StateCache& cache, bool shares_cache, unsigned seed) {
    std::minstd_rand random(seed);
    std::optional<Costs> planned;
    std::uint64_t next_proof = kNodesBeforeProof;
    End end = End::out_of_budget;
    for (int restart = 0; end == End::out_of_budget && search_.nodes() < nodes; ++restart) {
      if (search_.nodes() >= next_proof) {
        // If there is no solution, the order that counts fastest shows it soonest. It gets a quarter of the effort.
        if (!planned) planned = plan_costs(matrix_, kSamplesForShortSearch);
        end = search_.run({planned->data(), search_.nodes() / 7, &cache, nullptr, nullptr, shares_cache});
        next_proof = search_.nodes() / 4 * 7;
      } else {
        if (restart % kRestartsBeforeForgetting == 0) weights_.assign(lanes_, 0);
        weigh_blame(random);
        budget_ *= kGrowth;
        end = search_.run(
            {costs_.data(), static_cast<std::uint64_t>(budget_), &cache, nullptr, blame_.data(), shares_cache});
      }
    }
    return end;
  }

  Outcome outcome() { return collector_.finish(search_.nodes()); }

 private:
  static constexpr float kFirstWeight = 6;
  static constexpr float kFading = 0.9F;
  static constexpr double kGrowth = 1.02;
  static constexpr int kRestartsBeforeForgetting = 24;  // Settled weights would repeat one bad first choice for ever.
  static constexpr std::uint64_t kNodesBeforeProof = 30'000;

  void weigh_blame(std::minstd_rand& random) {
    // Padding lanes differ from kernel to kernel, so only the others draw a number.
    const std::size_t first = matrix_.tables().tallied_lanes;
    for (std::size_t lane = first; lane < first + matrix_.required_count(); ++lane) {
      weights_[lane] = weights_[lane] * kFading + static_cast<float>(std::exchange(blame_.data()[lane], 0));
      costs_.data()[lane] = static_cast<float>(512 + random() % 256) / 128 / (kFirstWeight + weights_[lane]);
    }
  }

  const Matrix& matrix_;
  const std::size_t lanes_;
  Collector collector_;
  Finding finding_;
  Search<Finding> search_;
  Costs costs_;
  AlignedWords blame_;
  std::vector<float> weights_;
  double budget_ = 45 + 0.5 * static_cast<double>(matrix_.item_count());  // A path to a solution, and some dead ends.
};

}  // namespace

Outcome find_first(const Matrix& matrix, const Request& request) {
  Finder alone(matrix, request);
  if (alone.dive() != End::out_of_budget) return alone.outcome();
  StateCache cache(matrix.tables().key_bytes, request.memory, request.stop);
  constexpr std::uint64_t kNodesAlone = 20'000;
  if (alone.restart_until(request.threads > 1 ? kNodesAlone : UINT64_MAX, cache, false, 1) != End::out_of_budget)
    return alone.outcome();

  std::atomic<unsigned> seed = 2;
  Outcome outcome = race_on_threads(request, [&](const Request& own) {
    Finder finder(matrix, own);
    finder.restart_until(UINT64_MAX, cache, true, seed++);
    return finder.outcome();
  });
  outcome.nodes += alone.outcome().nodes;
  return outcome;
}

}  // namespace pips::bitset
