#pragma once

#include <vector>

#include "backends/bitset/state_cache.h"
#include "backends/collector.h"
#include "backends/diagram/walker.h"

namespace pips::bitset {

// Results for Search: a subtree's value is its node in a diagram. With a collector, solutions stream out as well:
// where the search meets a cached state, it walks that state's node. Once the diagram has used up its memory no more
// nodes are made, and a subtree without one is searched again each time it is met.
class Recording {
 public:
  struct Sum {
    std::uint32_t first_arc;
    bool complete;
  };
  static constexpr std::uint64_t kOne = Diagram::kAccept;
  static constexpr std::uint64_t kUnrecorded = StateCache::kValueLimit;
  static constexpr bool kReadsOptions = true;
  static constexpr bool kEager = true;

  Recording(const StopCondition& stop, std::size_t memory) : stop_(stop) { allow(memory); }

  void allow(std::size_t memory) { memory_ = std::min<std::uint64_t>(memory, kMostMemory); }
  bool full() const { return full_; }
  // No more than the solutions that it has met.
  std::uint64_t seen() const { return seen_; }
  void stream_to(Collector& collector) { collector_ = &collector; }
  Diagram& diagram() { return diagram_; }

  Sum open() const { return {static_cast<std::uint32_t>(pending_.size()), true}; }
  void add(Sum& sum, std::span<const OptionId> options, std::uint64_t /*ways*/, std::uint64_t value) {
    if (value == Diagram::kReject) return;
    sum.complete = sum.complete && value != kUnrecorded && !full_;
    if (!sum.complete) return;
    Diagram::Arc arc{options.empty() ? Diagram::kNoOption : options.back(), Diagram::NodeId(value)};
    for (std::size_t index = options.size(); index > 1; --index)
      arc = {options[index - 2], diagram_.add_node({&arc, 1})};
    pending_.push_back(arc);
  }
  std::uint64_t close(const Sum& sum) {
    const auto arcs = std::span(pending_).subspan(sum.first_arc);
    std::uint64_t value = kUnrecorded;
    if (sum.complete && arcs.empty()) {
      value = Diagram::kReject;
    } else if (sum.complete && !full_) {
      value = diagram_.add_node(arcs);
      full_ = diagram_.bytes() > memory_;
    }
    pending_.resize(sum.first_arc);
    return value;
  }

  bool reach(std::span<const OptionId> path, std::uint64_t value) {
    seen_ += value != Diagram::kReject ? 1 : 0;
    if (collector_ == nullptr || value == Diagram::kReject) return true;
    return walker_.walk(diagram_, Diagram::NodeId(value), path, [this](std::span<const OptionId> solution) {
      // One node can stand for more solutions than anyone will wait for.
      return collector_->take(solution) && (collector_->found() % kPollEvery != 0 || collector_->poll(share_done_));
    });
  }

  template <class AnySearch>
  bool poll(double share_done, const AnySearch& /*search*/) {
    share_done_ = share_done;
    return collector_ != nullptr ? collector_->poll(share_done) : !full_ && !stop_.reached();
  }

 private:
  static constexpr std::uint64_t kPollEvery = 1024;
  static constexpr std::uint64_t kMostMemory = std::uint64_t{64} << 30;  // Arcs have 32-bit numbers.

  StopCondition stop_;
  std::uint64_t memory_ = 0;
  Collector* collector_ = nullptr;
  Diagram diagram_;
  std::vector<Diagram::Arc> pending_;
  Walker walker_;
  std::uint64_t seen_ = 0;
  bool full_ = false;
  double share_done_ = 0;
};

}  // namespace pips::bitset
