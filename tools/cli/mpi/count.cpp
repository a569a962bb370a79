#include "tools/cli/mpi/count.h"

#include <future>

#include "tools/cli/console.h"

namespace pips::mpi {
namespace {

// Counts the parts that `next_part` gives. Returns "done COUNT NODES", "stopped COUNT NODES" or "failed MESSAGE".
// Rank 0 reads the dump too, so that all search the very same cover.
std::string report_on_parts(const Communicator& world, std::string_view dump, const SearchSettings& settings,
                            const std::function<std::uint64_t()>& next_part,
                            const std::function<void(const Progress&)>& on_progress = {}) {
  try {
    const Outcome outcome = count_parts(dump, world.size(), next_part, settings, on_progress);
    return format("{} {} {}", outcome.status == Status::stopped ? "stopped" : "done", outcome.count.to_string(),
                  outcome.nodes);
  } catch (const std::exception& error) {
    return format("failed {}", message_of(error));
  }
}

}  // namespace

Outcome lead_count(const Communicator& world, const std::string& dump, SearchSettings settings,
                   const StopCondition& stop) {
  if (dump.size() > Communicator::kLongestText)
    throw InputError("the dump is past the 2 GiB that can be sent to a rank");
  std::atomic<std::uint64_t> parts_given = 0;
  std::atomic<bool> ended = false;
  settings.cancel = &ended;
  std::future<std::string> own = std::async(
      std::launch::async, [&] { return report_on_parts(world, dump, settings, [&] { return parts_given++; }); });
  world.send_to_others(Tag::cover, dump);

  Outcome total{.status = Status::solved};
  std::optional<std::string> failure;
  int reports = 0;
  const auto add_report = [&](int rank, std::string_view report) {
    ++reports;
    const std::string_view verdict = take_word(report);
    if (verdict != "done") total.status = Status::stopped;
    if (verdict == "failed") {
      if (!failure) failure = format("rank {}: {}", rank, trim(report));
      return;
    }
    total.count += Count::parse(take_word(report)).value();
    total.nodes += parse_integer(take_word(report)).value();
  };
  for (Backoff backoff; reports < world.size();) {
    if (const auto ask = Communicator::poll(Communicator::kAnybody, Tag::ask)) {
      Communicator::send(ask->sender, Tag::part, std::to_string(parts_given++));
      backoff = {};
    } else if (const auto report = Communicator::poll(Communicator::kAnybody, Tag::report)) {
      add_report(report->sender, report->text);
    } else if (own.valid() && own.wait_for(Clock::duration::zero()) == std::future_status::ready) {
      add_report(world.rank(), own.get());
    } else {
      backoff.sleep();
    }
    const bool over = reports == world.size() || total.status == Status::stopped || stop.reached();
    if (over && !ended.exchange(true)) world.send_to_others(Tag::end);
  }
  if (failure) throw InputError(*failure);
  if (total.status == Status::solved && total.count == 0) total.status = Status::unsolvable;
  return total;
}

// An engine asks for parts and tells of progress on one thread at a time, which is all that the Communicator needs.
void join_count(const Communicator& world, std::string_view dump, SearchSettings settings) {
  std::atomic<bool> ended = false;
  bool heard_end = false;
  settings.cancel = &ended;
  const auto listen = [&](const Progress&) {
    heard_end = heard_end || Communicator::poll(0, Tag::end);
    if (heard_end || interrupt_flag()) ended = true;
  };

  // One part is always on its way, so that the search seldom waits for the network.
  Communicator::send(0, Tag::ask);
  const auto next_part = [] {
    const std::uint64_t part = std::stoull(Communicator::await(0, Tag::part));
    Communicator::send(0, Tag::ask);
    return part;
  };
  const std::string report = report_on_parts(world, dump, settings, next_part, listen);
  Communicator::await(0, Tag::part);
  Communicator::send(0, Tag::report, report);
  if (!heard_end) Communicator::await(0, Tag::end);
}

}  // namespace pips::mpi
