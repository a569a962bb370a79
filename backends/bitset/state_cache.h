#pragma once

#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <mutex>
#include <optional>

#include "backends/search.h"
#include "backends/support/growing_table.h"

namespace pips::bitset {

// Results by state, within a memory budget, for any number of threads. Keys are compared in full. A miss is always
// safe, so when the budget is reached the results that took the least work are forgotten.
//
// Records lie end to end, and a small index points at them: touching fresh memory is a large part of a long count.
//
//   record: | value, log of the work + 1 | key ... |      index slot: | top half of the hash, record's number + 1 |
//
// Invariant: a record and its slot are written once and then only read, until every user has stepped aside for a
// rebuild. So lookups take no lock.
class StateCache {
 public:
  static constexpr std::uint64_t kValueLimit = std::uint64_t{1} << 57;

  StateCache(std::size_t key_bytes, std::size_t memory, const StopCondition& stop);

  // While it has no user. It grows to the new budget, and never shrinks.
  void allow(std::size_t memory);
  std::size_t bytes() const { return (records_.size() + index_.size()) * sizeof(std::uint64_t); }

  std::uint32_t hash(const std::uint64_t* key) const {
    std::uint64_t mixed = 0;
    for (std::size_t word = 0; word < key_words_; ++word) {
      mixed = (mixed ^ key[word]) * 0x9E3779B97F4A7C15;
      mixed ^= mixed >> 32;
    }
    return mixed * 0xD6E8FEB86659FD93 >> 32;
  }

  // One thread's use of the cache.
  class User {
   public:
    // `alone` promises that there is no other user meanwhile.
    User(StateCache& cache, bool alone);
    ~User();
    User(const User&) = delete;
    User& operator=(const User&) = delete;

    void prefetch(std::uint32_t hash) const { __builtin_prefetch(&cache_.index_[cache_.home(hash)]); }
    std::optional<std::uint64_t> find(const std::uint64_t* key, std::uint32_t hash) const;
    // `work` is the number of nodes that the value took.
    void insert(const std::uint64_t* key, std::uint32_t hash, std::uint64_t value, std::uint64_t work);
    // Lets a rebuild happen, if one is due. Each user calls it often.
    void step_aside();

   private:
    void give_back_records();

    StateCache& cache_;
    bool alone_;
    std::size_t next_ = 0;  // The records that this user has reserved.
    std::size_t end_ = 0;
  };

 private:
  using Table = GrowingTable<std::uint64_t>;

  static constexpr int kValueShift = 7;
  static constexpr std::size_t kReserved = 32;  // Records that a user takes at a time.

  std::size_t home(std::uint32_t hash) const { return std::uint64_t{hash} * index_.size() >> 32; }
  std::size_t after(std::size_t slot) const { return slot + 1 == index_.size() ? 0 : slot + 1; }
  std::uint64_t* record(std::size_t number) const { return &records_[number * (key_words_ + 1)]; }
  bool full() const { return used_.load(std::memory_order_relaxed) > capacity_; }
  void place(std::uint64_t entry);
  bool grow();
  void forget_cheaper_half();

  std::size_t key_words_;
  std::size_t most_records_ = 0;
  std::size_t capacity_ = 0;
  Table records_;
  Table index_;  // Twice the capacity, so a probe always ends.
  StopCondition stop_;
  std::mutex mutex_;
  std::condition_variable users_changed_;
  std::size_t users_ = 0;  // That have not stepped aside.
  alignas(64) std::atomic<std::size_t> used_ = 0;
};

inline std::optional<std::uint64_t> StateCache::User::find(const std::uint64_t* key, std::uint32_t hash) const {
  for (std::size_t slot = cache_.home(hash);; slot = cache_.after(slot)) {
    const std::uint64_t entry = __atomic_load_n(&cache_.index_[slot], __ATOMIC_ACQUIRE);
    if (entry == 0) return std::nullopt;
    if (entry >> 32 != hash) continue;
    const std::uint64_t* const record = cache_.record(static_cast<std::uint32_t>(entry) - 1);
    std::size_t word = 0;
    while (word < cache_.key_words_ && record[word + 1] == key[word]) ++word;
    if (word == cache_.key_words_) return record[0] >> kValueShift;
  }
}

}  // namespace pips::bitset
