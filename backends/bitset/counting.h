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
  static constexpr bool kReadsOptions = false;
  static constexpr bool kEager = true;

  Counting(const Request& request, LargeCounts& large) : request_(request), large_(large) {}

  void restart() { spills_.clear(); }

  static Sum open() { return {0, false}; }
  void add(Sum& sum, std::span<const OptionId> /*options*/, std::uint64_t ways, std::uint64_t value) {
    std::uint64_t product = 0;
    if (!__builtin_mul_overflow(value, ways, &product) && product < LargeCounts::kFirst - sum.small) [[likely]] {
      sum.small += product;
    } else {
      spill(sum, count_of(value) * ways);
    }
  }
  std::uint64_t close(const Sum& sum) { return sum.spilled ? close_spilled(sum) : sum.small; }

  static bool reach(std::span<const OptionId> /*path*/, std::uint64_t /*value*/) { return true; }

  // A limit is looked at only here: a count that runs a little past it is cut back.
  template <class AnySearch>
  bool poll(double share_done, const AnySearch& search) const {
    if (request_.on_progress) request_.on_progress({share_done, so_far(search)});
    return !request_.stop.reached() && !(request_.limit && so_far(search) >= *request_.limit);
  }

  Count count_of(std::uint64_t value) const {
    return value < LargeCounts::kFirst ? value : value == kJustClosed ? just_closed_ : large_.at(value);
  }

  template <class AnySearch>
  Count so_far(const AnySearch& search) const {
    Count total;
    auto spill = spills_.rbegin();
    for (auto frame = search.frames().rbegin(); frame != search.frames().rend(); ++frame)
      total = (total + frame->sum.small + (frame->sum.spilled ? *spill++ : 0)) * search.ways_to(*frame);
    return total;
  }

 private:
  static constexpr std::uint64_t kJustClosed = StateCache::kValueLimit;  // So it is not cached.

  [[gnu::noinline]] void spill(Sum& sum, const Count& count) {
    if (!std::exchange(sum.spilled, true)) spills_.emplace_back();
    spills_.back() += count;
  }
  [[gnu::noinline]] std::uint64_t close_spilled(const Sum& sum) {
    just_closed_ = spills_.back() + sum.small;
    spills_.pop_back();
    return large_.keep(just_closed_).value_or(kJustClosed);
  }

  const Request& request_;
  LargeCounts& large_;
  std::vector<Count> spills_;
  Count just_closed_;
};

}  // namespace pips::bitset
