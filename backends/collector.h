#pragma once

#include "backends/search.h"

namespace pips {

// A count may run a little past its limit, and is then cut back.
inline Outcome within_limit(Outcome outcome, const Request& request) {
  if (request.task == Task::first || !request.limit || outcome.count < *request.limit) return outcome;
  outcome.status = Status::limit;
  outcome.count = *request.limit;
  return outcome;
}

// Does what the request asks with each solution that a search meets, so that an engine need not know the task.
class Collector {
 public:
  explicit Collector(const Request& request) : request_(request) {}

  // Returns whether the search should go on. Walking a diagram gets here every ten nanoseconds.
  [[gnu::always_inline]] bool take(std::span<const OptionId> solution) {
    ++found_;
    if (request_.task == Task::first) {
      first_.assign(solution.begin(), solution.end());
      ended_by_ = Status::solved;
    } else if ((request_.task == Task::enumerate && !request_.sink(solution)) || found_ == request_.limit) {
      ended_by_ = Status::limit;
    }
    return !ended_by_;
  }

  // For an engine to call every few thousand nodes. Returns whether the search should go on.
  bool poll(double share_done) {
    if (request_.on_progress) request_.on_progress({share_done, found_});
    if (!ended_by_ && request_.stop.reached()) ended_by_ = Status::stopped;
    return !ended_by_;
  }

  std::uint64_t found() const { return found_; }

  // Once the search has run out or been told to end.
  Outcome finish(std::uint64_t nodes) {
    return {ended_by_.value_or(found_ > 0 ? Status::solved : Status::unsolvable), found_, std::move(first_), nodes};
  }

 private:
  const Request& request_;
  std::uint64_t found_ = 0;
  std::vector<OptionId> first_;
  std::optional<Status> ended_by_;
};

}  // namespace pips
