#pragma once

#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>

#include "backends/search.h"

namespace pips::bitset {

// Results by state, within a memory budget, for any number of threads. Keys are compared in full. A miss is always
// safe, so when the budget is reached the results that took the least work are forgotten.
//
// Invariant: a slot is written once and then only read, until every user has stepped aside for a rebuild. So lookups
// take no lock.
class StateCache {
 public:
  static constexpr std::uint64_t kValueLimit = std::uint64_t{1} << 57;

  StateCache(std::size_t key_bytes, std::size_t memory, const StopCondition& stop);

  std::uint64_t hash(const std::uint64_t* key) const {
    std::uint64_t mixed = 0;
    for (std::size_t word = 0; word < key_words_; ++word) {
      mixed = (mixed ^ key[word]) * 0x9E3779B97F4A7C15;
      mixed ^= mixed >> 29;
    }
    return mixed * 0xD6E8FEB86659FD93;
  }

  // One thread's use of the cache.
  class User {
   public:
    explicit User(StateCache& cache);
    ~User();
    User(const User&) = delete;
    User& operator=(const User&) = delete;

    void prefetch(std::uint64_t hash) const { __builtin_prefetch(cache_.slot(cache_.home(hash))); }
    std::optional<std::uint64_t> find(const std::uint64_t* key, std::uint64_t hash) const;
    // `work` is the number of nodes that the value took.
    void insert(const std::uint64_t* key, std::uint64_t hash, std::uint64_t value, std::uint64_t work);
    // Lets a rebuild happen, if one is due. Each user calls it often.
    void step_aside();

   private:
    StateCache& cache_;
    std::size_t added_ = 0;
  };

 private:
  // A slot is a tag and the key. The tag is 0 while empty, then kBusy, then | value | log of the work | 1 |.
  static constexpr std::uint64_t kBusy = 2;
  static constexpr int kValueShift = 7;
  static constexpr std::size_t kLongestProbe = 128;
  static constexpr std::size_t kReportEvery = 32;

  struct Free {
    void operator()(std::uint64_t* slots) const;
  };
  using Slots = std::unique_ptr<std::uint64_t[], Free>;

  static std::uint64_t load_tag(const std::uint64_t* slot) { return __atomic_load_n(slot, __ATOMIC_ACQUIRE); }
  std::size_t home(std::uint64_t hash) const { return (hash >> 32) * capacity_ >> 32; }
  std::uint64_t* slot(std::size_t index) const { return slots_.get() + index * (key_words_ + 1); }
  bool holds(const std::uint64_t* place, const std::uint64_t* key) const {
    std::uint64_t difference = 0;
    for (std::size_t word = 0; word < key_words_; ++word) difference |= place[word + 1] ^ key[word];
    return difference == 0;
  }
  bool crowded() const {
    return size_.load(std::memory_order_relaxed) * 8 > capacity_ * (capacity_ < most_slots_ ? 4 : 6);
  }
  Slots allocate(std::size_t capacity) const;
  void rebuild();
  std::uint64_t median_work() const;

  std::size_t key_words_;
  std::size_t most_slots_;
  std::size_t capacity_;  // Homes. The table has kLongestProbe more slots, so that a probe need not wrap.
  Slots slots_;
  StopCondition stop_;
  std::mutex mutex_;
  std::condition_variable users_changed_;
  std::size_t users_ = 0;  // That have not stepped aside.
  alignas(64) std::atomic<std::size_t> size_ = 0;
};

inline std::optional<std::uint64_t> StateCache::User::find(const std::uint64_t* key, std::uint64_t hash) const {
  const std::size_t home = cache_.home(hash);
  for (std::size_t index = home; index < home + kLongestProbe; ++index) {
    const std::uint64_t* place = cache_.slot(index);
    const std::uint64_t tag = load_tag(place);
    if (tag == 0) break;
    if (tag != kBusy && cache_.holds(place, key)) return tag >> kValueShift;
  }
  return std::nullopt;
}

}  // namespace pips::bitset
