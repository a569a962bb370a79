#pragma once

#include "backends/auto/auto.h"
#include "backends/auto/schedule.h"
#include "backends/bitset/matrix.h"

namespace pips {

// The strategies that compete for one cover and task.
class Lineup {
 public:
  Lineup(const Engines& engines, const Cover& cover, const Request& request);

  // Until the strategies have done as `compete` says.
  Contest run(const Request& request, const std::function<bool(const Contest&)>& is_enough = {});
  // For the task `first`: the same, with the strategies shared out among the request's threads.
  Outcome race(const Request& request);
  // For the task `enumerate`: drops the strategies, and hands out solutions as a depth-first search meets them.
  Outcome stream(const Request& request);
  bool can_stream() const { return matrix_ || engines_.links; }

 private:
  void add_finders(unsigned seed);

  Engines engines_;
  Problem problem_;
  std::optional<bitset::Matrix> matrix_;
  Strategies strategies_;
};

}  // namespace pips
