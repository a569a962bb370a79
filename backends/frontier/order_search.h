#pragma once

#include <optional>
#include <set>

#include "backends/frontier/probe.h"
#include "backends/frontier/propagating.h"

namespace pips::frontier {

// Looks for a static order for Propagating, a round at a time. The planner proposes orders with narrow frontiers,
// which differ by tens of times in their work. Small probes sift them, and the best few get larger ones.
class OrderSearch {
 public:
  using Order = std::vector<Word>;  // Of the required items. If empty, each layer ranks them.

  OrderSearch(Problem& problem, const Packing& packing);

  // About what the first round takes, if a sweep takes so much for one state of each layer.
  static Work first_work(const Survey& survey, Work path_work);

  struct Proposal {
    Order order;
    double work_over_present;
    Work work;  // Of the better of the two. Infinite if the round was too short to tell.
  };
  // Runs the next round. Each tries several times as many orders as the last.
  Proposal improve(const Order& present);
  Work next_work() const;                // Of all the threads.
  Work spent() const { return spent_; }  // Of one thread, if they shared it evenly.

 private:
  // A round is cut into a fixed number of tasks with their own random numbers, so threads change none of its choices.
  struct Task {
    std::minstd_rand random;
    Work spent = 0;
  };
  struct Merging {
    double log_sum = 0;  // Of states for each arrival.
    int sweeps = 0;
  };

  void run_tasks(std::size_t count, const std::function<void(std::size_t, Task&)>& run);
  std::vector<StaticOrder> finalists();
  double rough_badness(const Order& order, double planned_cost, std::size_t width, Task& task) const;
  double careful_badness(const Order& order, std::size_t width, Work budget, Task& task) const;
  Work measure_merging(Spec& spec, const std::uint64_t* target, Work budget, std::vector<Merging>& layers) const;
  Order order_of(const StaticOrder& planned) const;

  Problem& problem_;
  const Packing& packing_;
  std::vector<Planner> planners_;  // [task]
  StaticOrder best_;
  std::set<double> costs_seen_;  // Orders that cost the planner the same are all but the same.
  std::minstd_rand random_;
  Work spent_ = 0;
  std::size_t variants_ = 1;  // In the next round. The first shows what one costs.
  Work variant_work_ = 0;
  Work small_probe_work_ = 1;  // The most that one has taken.
};

}  // namespace pips::frontier
