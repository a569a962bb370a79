#pragma once

#include "backends/auto/auto.h"
#include "backends/auto/schedule.h"
#include "backends/bitset/matrix.h"

namespace pips {

// The strategies that compete for one cover and task.
class Lineup {
 public:
  // `ways` is as for a Survey.
  Lineup(const Engines& engines, const Cover& cover, const Request& request, std::span<const Word> ways = {});

  const Survey& survey() const { return problem_.survey; }
  // Until the strategies have done as `compete` says. It can be called again, to go on.
  Contest run(const Request& request, const std::function<bool(const Contest&)>& is_enough = {});
  // After a run of a count, brings in a search by the cases of a symmetry, if it finds one within so much work.
  void add_cases(Work work);
  // Goes on to the end. For the task `first`, the strategies are shared out among the request's threads.
  Outcome finish(const Request& request);
  // For the task `enumerate`: drops the strategies, and hands out solutions as a depth-first search meets them.
  Outcome stream(const Request& request);
  bool has_matrix() const { return matrix_.has_value(); }
  // By its depth-first search.
  const Count& solutions_met() const { return strategies_.front()->standing().outcome.count; }
  bool can_stream() const { return matrix_ || engines_.links; }

 private:
  std::optional<Contest> start(const Request& request);
  void add_finders(unsigned seed);

  Engines engines_;
  Problem problem_;
  std::optional<bitset::Matrix> matrix_;
  Strategies strategies_;
  bool started_ = false;
};

}  // namespace pips
