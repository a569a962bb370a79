#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <stdexcept>

#include "backends/diagram/diagram.h"
#include "backends/search.h"
#include "backends/support/incidence.h"
#include "backends/support/instruction_set.h"

// A way to search that can pause, so that several can compete for one answer.
namespace pips {

// Counted steps, each weighted by the nanoseconds that it took on a Zen 5 core. No clock is read, so runs repeat.
using Work = double;

// What the strategies of one search share. For the task `enumerate` they build a diagram, and call no sink.
class Problem {
 public:
  Problem(const Cover& cover, const Request& asked, InstructionSet used = usable_instruction_sets().front(),
          std::span<const Word> ways = {})
      : survey(cover, asked.task == Task::enumerate ? Twins::apart : Twins::merged, ways),
        request{.task = asked.task,
                .limit = asked.limit,
                .stop = {asked.stop.deadline, asked.stop.interrupt,
                         asked.task == Task::first && asked.threads > 1 ? &called_off_ : asked.stop.called_off},
                .threads = std::max(asked.threads, 1U),
                .memory = asked.memory,
                .budget_scale = asked.budget_scale},
        instructions(used) {}

  const Incidence& incidence() { return incidence_ ? *incidence_ : incidence_.emplace(survey); }

  // Whether tables of so many bytes are within the memory. A strategy that has them may still do well in a small one.
  bool can_hold(double bytes) const {
    return bytes <= static_cast<double>(std::max<std::size_t>(request.memory, std::size_t{32} << 20));
  }
  bool can_afford(std::size_t bytes_per_entry) const {
    return can_hold(static_cast<double>(bytes_per_entry) * static_cast<double>(survey.entry_count()));
  }

  // Reaches the stop condition, once one of several threads has the answer.
  void call_off() { called_off_ = true; }

  const Survey survey;
  const Request request;
  const InstructionSet instructions;

 private:
  std::optional<Incidence> incidence_;
  std::atomic<bool> called_off_ = false;
};

// Where a strategy stands between its turns.
struct Standing {
  Outcome outcome;  // Stopped, with the solutions counted so far, until it has the answer.
  Work spent = 0;
  Work next = 0;               // The least that its next turn will take.
  std::optional<Work> left{};  // Its forecast, from its own growth so far. Some searches cannot tell.
  double hope = 1;             // If it cannot: 1 while it may well end soon, more if it is likely to, and less if not.
  std::size_t bytes = 0;       // That it holds.
  bool plans = false;          // A better order may yet cut its forecast by many times.
  bool holds_counted = false;  // It can give a diagram of the solutions so far, before it has the answer.
  bool retired = false;        // It will never have the answer.
};

class Strategy {
 public:
  Strategy() = default;
  virtual ~Strategy() = default;
  Strategy(const Strategy&) = delete;
  Strategy& operator=(const Strategy&) = delete;

  const Standing& standing() const { return standing_; }

  // Searches on for about so much work, or until the stop condition, while it holds no more than `memory`. Making a
  // strategy costs nothing: it sets itself up in its first turn.
  virtual void advance(Work work, std::size_t memory) = 0;
  // Once it has the answer to the task `enumerate`, with its paths not yet counted. Nothing from one that only counts.
  virtual std::optional<Diagram> take_diagram() { return std::nullopt; }
  // Starts again in the order that it has settled on, and counts the parts that the request's split gives it.
  virtual Outcome count_parts(const Request& /*request*/) { throw std::logic_error("this strategy cannot split"); }

 protected:
  // Records that the search is over.
  void settle(Count solutions) {
    standing_.outcome.status = solutions == 0 ? Status::unsolvable : Status::solved;
    standing_.outcome.count = std::move(solutions);
  }

  // For a depth-first search, which has done a share of its tree since it had spent so much. Its first branches are
  // often the quickest to fail. So if the total that the share promises has been growing, it will go on.
  void forecast_tree(double share_done, Work spent_before) {
    const Work total = (standing_.spent - spent_before) / std::max(share_done, 1e-12);
    if (standing_.spent >= 2 * checked_at_) {
      drift_ = checked_at_ == 0 ? 1 : std::clamp(total / total_then_, 1.0, 2.0);
      checked_at_ = standing_.spent;
      total_then_ = total;
    }
    const double doubt = drift_ * drift_ * drift_ * (standing_.outcome.count == 0 && drift_ > 1.2 ? 4 : 1);
    standing_.left = total * doubt - (standing_.spent - spent_before);
  }
  void retire() {
    standing_.retired = true;
    standing_.holds_counted = false;
    standing_.bytes = 0;
  }

  Standing standing_;

 private:
  Work checked_at_ = 0;
  Work total_then_ = 0;
  double drift_ = 1;  // Of that total, over the last doubling of the work.
};

using Strategies = std::vector<std::unique_ptr<Strategy>>;

}  // namespace pips
