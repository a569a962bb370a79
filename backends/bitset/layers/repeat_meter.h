#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <mutex>
#include <span>
#include <unordered_set>

namespace pips::bitset {

// Pieces do not share their states. Where most states recur in piece after piece, the work can grow exponentially
// with the depth, while a cache would solve each once. This tells that case from a sample of the states, which is
// chosen by hash so that a state is in it every time or never. Any number of threads may use it.
class RepeatMeter {
 public:
  static constexpr std::size_t kStatesPerSample = 256;

  // `memory` is what a cache could have.
  explicit RepeatMeter(std::size_t memory)
      : most_samples_(std::max<std::size_t>(memory / kBytesPerState / kStatesPerSample, 4096)) {}

  void note(std::span<const std::uint64_t> hashes) {
    const std::lock_guard lock(mutex_);
    if (seen_.size() > most_samples_) return;
    seen_.insert(hashes.begin(), hashes.end());
    samples_ += hashes.size();
    if (samples_ > kMostRepeats * seen_.size() + kLeastEvidence) cache_would_win_ = true;
  }

  bool cache_would_win() const { return cache_would_win_; }

 private:
  // A state takes about this many times as long depth first.
  static constexpr std::uint64_t kMostRepeats = 8;
  static constexpr std::uint64_t kLeastEvidence = 256;
  // A cache copes with a few times the states that it can hold. Past that it repeats itself too, and is no way out.
  static constexpr std::size_t kBytesPerState = 16;

  const std::size_t most_samples_;
  std::mutex mutex_;
  std::unordered_set<std::uint64_t> seen_;
  std::uint64_t samples_ = 0;
  std::atomic<bool> cache_would_win_ = false;
};

}  // namespace pips::bitset
