#include "tools/helpers/mpi_count.h"

#include <future>

#include "backends/split/shard.h"
#include "ir/dump.h"
#include "ir/support/error.h"
#include "ir/support/format.h"
#include "ir/support/text.h"
#include "tools/cli/console.h"

namespace pips::mpi {
namespace {

// Counts the parts that `next_part` gives. Returns "done COUNT NODES", "stopped COUNT NODES" or "failed MESSAGE".
// Rank 0 reads the dump too, so that all search the very same cover.
std::string count_parts(const Communicator& world, const Backend& backend, std::string_view dump, Request request,
                        std::function<std::uint64_t()> next_part) {
  try {
    const Split split{split_width_for(std::uint64_t{request.threads} * world.size()), std::move(next_part),
                      static_cast<std::uint64_t>(world.size())};
    request.split = &split;
    const Outcome outcome = backend.search(parse_dump(dump).module, request);
    return format("{} {} {}", outcome.status == Status::stopped ? "stopped" : "done", outcome.count.to_string(),
                  outcome.nodes);
  } catch (const std::exception& error) {
    return format("failed {}", message_of(error));
  }
}

class Total {
 public:
  void add(int rank, std::string_view report) {
    ++reports_;
    const std::string_view verdict = take_word(report);
    cut_short_ = cut_short_ || verdict != "done";
    if (verdict == "failed") {
      if (!failure_) failure_ = format("rank {}: {}", rank, trim(report));
      return;
    }
    count_ += Count::parse(take_word(report)).value();
    nodes_ += parse_integer(take_word(report)).value();
  }

  int reports() const { return reports_; }
  bool cut_short() const { return cut_short_; }

  Outcome outcome() const {
    if (failure_) throw InputError(*failure_);
    return {cut_short_ ? Status::stopped : count_ > 0 ? Status::solved : Status::unsolvable, count_, {}, nodes_};
  }

 private:
  int reports_ = 0;
  Count count_;
  std::uint64_t nodes_ = 0;
  bool cut_short_ = false;
  std::optional<std::string> failure_;
};

// The request with `ended` as its only interrupt, and no progress line: one rank sees too little of the count.
Request listening_to(Request request, const std::atomic<bool>& ended) {
  request.stop.interrupt = &ended;
  request.on_progress = nullptr;
  return request;
}

}  // namespace

Outcome lead_count(const Communicator& world, const Backend& backend, const Module& module, const Request& request) {
  const std::string dump = print_dump(module);
  if (dump.size() > Communicator::kLongestText)
    throw InputError("the dump is past the 2 GiB that can be sent to a rank");
  std::atomic<std::uint64_t> parts_given = 0;
  std::atomic<bool> ended = false;
  std::future<std::string> own = std::async(std::launch::async, [&] {
    return count_parts(world, backend, dump, listening_to(request, ended), [&] { return parts_given++; });
  });
  world.send_to_others(Tag::cover, dump);

  Total total;
  for (Backoff backoff; total.reports() < world.size();) {
    if (const auto ask = Communicator::poll(Communicator::kAnybody, Tag::ask)) {
      Communicator::send(ask->sender, Tag::part, std::to_string(parts_given++));
      backoff = {};
    } else if (const auto report = Communicator::poll(Communicator::kAnybody, Tag::report)) {
      total.add(report->sender, report->text);
    } else if (own.valid() && own.wait_for(Clock::duration::zero()) == std::future_status::ready) {
      total.add(world.rank(), own.get());
    } else {
      backoff.sleep();
    }
    const bool over = total.reports() == world.size() || total.cut_short() || request.stop.reached();
    if (over && !ended.exchange(true)) world.send_to_others(Tag::end);
  }
  return total.outcome();
}

// An engine asks for parts and tells of progress on one thread at a time, which is all that the Communicator needs.
void join_count(const Communicator& world, const Backend& backend, std::string_view dump, const Request& request) {
  std::atomic<bool> ended = false;
  bool heard_end = false;
  Request own = listening_to(request, ended);
  own.on_progress = [&](const Progress&) {
    heard_end = heard_end || Communicator::poll(0, Tag::end);
    if (heard_end || request.stop.reached()) ended = true;
  };

  // One part is always on its way, so that the search seldom waits for the network.
  Communicator::send(0, Tag::ask);
  const std::string report = count_parts(world, backend, dump, own, [] {
    const std::uint64_t part = std::stoull(Communicator::await(0, Tag::part));
    Communicator::send(0, Tag::ask);
    return part;
  });
  Communicator::await(0, Tag::part);
  Communicator::send(0, Tag::report, report);
  if (!heard_end) Communicator::await(0, Tag::end);
}

}  // namespace pips::mpi
