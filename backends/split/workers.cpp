#include "backends/split/workers.h"

#include <algorithm>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>

#include "backends/collector.h"
#include "backends/split/shard.h"

namespace pips {
namespace {

// Starting a thread takes about a twentieth of this.
constexpr std::chrono::milliseconds kTimeAlone{1};
constexpr std::size_t kBatchOptions = 1 << 14;

class Searchers {
 public:
  Searchers(const Request& request, const Worker& worker)
      : request_(request), worker_(worker), collector_(request), members_(request.threads) {}

  Outcome run() {
    work(members_[0]);
    for (std::thread& thread : threads_) thread.join();
    if (failure_) std::rethrow_exception(failure_);
    return combine();
  }

 private:
  struct alignas(64) Member {  // A cache line is not shared.
    Outcome outcome;
    Progress progress{0, 0};
    bool took_part = false;
    // Solutions wait here, one after another, so that threads seldom meet at the sink.
    std::vector<OptionId> batch;
    std::vector<std::size_t> lengths;
  };

  void work(Member& member) {
    const Split split{request_.split != nullptr ? request_.split->width : split_width_for(request_.threads),
                      [this] { return next_part(); }};
    Request own{.task = request_.task,
                .sink = [&](std::span<const OptionId> solution) { return hold(member, solution); },
                .limit = request_.limit,
                .stop = {request_.stop.deadline, request_.stop.interrupt, &halted_},
                .memory = request_.memory,
                .on_progress = [&](const Progress& progress) { check_in(member, progress); },
                .split = &split};
    member.took_part = true;
    try {
      member.outcome = worker_(own);
      deliver(member);
      const std::lock_guard lock(mutex_);
      member.progress.solutions = member.outcome.count;
    } catch (...) {
      const std::lock_guard lock(mutex_);
      failure_ = std::current_exception();
      halted_ = true;
    }
    if (settles_it(member.outcome)) halted_ = true;
  }

  bool settles_it(const Outcome& outcome) const {
    return outcome.status == Status::limit || (request_.task == Task::first && outcome.status == Status::solved);
  }

  std::uint64_t next_part() {
    if (request_.split == nullptr) return parts_given_++;
    const std::lock_guard lock(mutex_);
    return request_.split->next_part();
  }

  bool hold(Member& member, std::span<const OptionId> solution) {
    member.batch.insert(member.batch.end(), solution.begin(), solution.end());
    member.lengths.push_back(solution.size());
    return member.batch.size() < kBatchOptions || deliver(member);
  }

  bool deliver(Member& member) {
    const std::lock_guard lock(mutex_);
    std::span<const OptionId> rest = member.batch;
    for (const std::size_t length : member.lengths) {
      // A sink that throws stays closed.
      sink_open_ = std::exchange(sink_open_, false) && collector_.take(rest.first(length));
      rest = rest.subspan(length);
    }
    member.batch.clear();
    member.lengths.clear();
    if (!sink_open_) halted_ = true;
    return sink_open_;
  }

  void check_in(Member& member, const Progress& progress) {
    if (!member.lengths.empty()) deliver(member);
    if (&member == members_.data() && !others_started_ && Clock::now() - start_ > kTimeAlone) start_others();
    if (!request_.on_progress && !request_.limit) return;

    const std::lock_guard lock(mutex_);
    member.progress = progress;
    Progress all{0, 0};
    for (const Member& other : members_) {
      all.share_done = std::max(all.share_done, other.progress.share_done);  // They move through one tree together.
      all.solutions += other.progress.solutions;
    }
    if (request_.task == Task::count && request_.limit && all.solutions >= *request_.limit) halted_ = true;
    if (request_.on_progress) request_.on_progress(all);
  }

  void start_others() {
    others_started_ = true;
    try {
      for (std::size_t index = 1; index < members_.size(); ++index)
        threads_.emplace_back([this, index] { work(members_[index]); });
    } catch (const std::system_error&) {
      // Parts are handed out on demand, so the threads that did start do them all.
    }
  }

  Outcome combine() {
    Outcome all{Status::unsolvable, 0, {}, 0, members_[0].outcome.strategy};
    for (const Member& member : members_) all.nodes += member.outcome.nodes;
    for (Member& member : members_) {
      if (!member.took_part) continue;
      if (request_.task == Task::first && settles_it(member.outcome)) {
        member.outcome.nodes = all.nodes;
        return std::move(member.outcome);
      }
      if (member.outcome.status == Status::stopped) all.status = Status::stopped;
      all.count += member.outcome.count;
    }
    if (request_.task == Task::enumerate) all.count = collector_.found();
    if (!sink_open_ || (request_.limit && all.count >= *request_.limit)) {
      all.status = Status::limit;
      if (request_.limit) all.count = std::min(all.count, Count(*request_.limit));
    } else if (all.status != Status::stopped && all.count > 0) {
      all.status = Status::solved;
    }
    return all;
  }

  const Request& request_;
  const Worker& worker_;
  const Clock::time_point start_ = Clock::now();
  std::atomic<bool> halted_ = false;
  std::atomic<std::uint64_t> parts_given_ = 0;
  bool others_started_ = false;
  std::vector<std::thread> threads_;

  std::mutex mutex_;
  Collector collector_;
  bool sink_open_ = true;
  std::vector<Member> members_;
  std::exception_ptr failure_;
};

}  // namespace

Outcome share_among_threads(const Request& request, const Worker& worker) {
  return request.threads <= 1 || request.tree != nullptr ? worker(request) : Searchers(request, worker).run();
}

}  // namespace pips
