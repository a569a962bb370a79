#pragma once

#include <mutex>
#include <utility>
#include <vector>

#include "backends/bitset/state_cache.h"
#include "backends/search.h"

namespace pips::bitset {

// Counts too large for a cache slot, which holds their place in this list instead. Threads share it with the cache.
class LargeCounts {
 public:
  static constexpr std::uint64_t kFirst = StateCache::kValueLimit / 2;

  explicit LargeCounts(std::size_t memory) : most_(memory / 1024) {}

  // Nothing once the list has had its share of the memory.
  std::optional<std::uint64_t> keep(const Count& count) {
    const std::lock_guard lock(mutex_);
    if (counts_.size() >= most_) return std::nullopt;
    counts_.push_back(count);
    return kFirst + counts_.size() - 1;
  }
  Count at(std::uint64_t value) {
    const std::lock_guard lock(mutex_);
    return counts_[value - kFirst];
  }

 private:
  std::mutex mutex_;
  std::vector<Count> counts_;
  std::size_t most_;
};

// Results for Search: a subtree's value is its number of solutions.
class Counting {
 public:
  struct Sum {
    std::uint64_t small;  // Below LargeCounts::kFirst.
    bool spilled;         // If so, the rest is on the stack of spills.
  };
  static constexpr std::uint64_t kOne = 1;
  static constexpr bool kEager = true;

  Counting(const Request& request, LargeCounts& large) : request_(request), large_(large) {}

  void restart() {
    spills_.clear();
    reached_ = 0;
  }

  static Sum open() { return {0, false}; }
  void add(Sum& sum, OptionId /*option*/, std::uint64_t value) {
    if (sum.small + value < LargeCounts::kFirst) [[likely]] {
      sum.small += value;
      return;
    }
    if (!std::exchange(sum.spilled, true)) spills_.emplace_back();
    spills_.back() += count_of(value);
  }
  std::uint64_t close(const Sum& sum) {
    if (!sum.spilled) [[likely]]
      return sum.small;
    just_closed_ = spills_.back() + sum.small;
    spills_.pop_back();
    return large_.keep(just_closed_).value_or(kJustClosed);
  }

  bool reach(std::span<const OptionId> /*path*/, std::uint64_t value) {
    if (!request_.limit) [[likely]]
      return true;
    reached_ += count_of(value);
    return reached_ < *request_.limit;
  }

  template <class Frames>
  bool poll(double share_done, const Frames& frames) const {
    if (request_.on_progress) request_.on_progress({share_done, so_far(frames)});
    return !request_.stop.reached();
  }

  Count count_of(std::uint64_t value) const {
    return value < LargeCounts::kFirst ? value : value == kJustClosed ? just_closed_ : large_.at(value);
  }
  bool reached_limit() const { return request_.limit && reached_ >= *request_.limit; }

  template <class Frames>
  Count so_far(const Frames& frames) const {
    Count total;
    for (const auto& frame : frames) total += frame.sum.small;
    for (const Count& spill : spills_) total += spill;
    return total;
  }

 private:
  static constexpr std::uint64_t kJustClosed = StateCache::kValueLimit;  // So it is not cached.

  const Request& request_;
  LargeCounts& large_;
  std::vector<Count> spills_;
  Count just_closed_;
  Count reached_;
};

}  // namespace pips::bitset
