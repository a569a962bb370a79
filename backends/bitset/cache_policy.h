#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

namespace pips::bitset {

// Decides for each depth whether the cache earns its keep. In a problem such as queens few states recur, and a lookup
// that misses costs more than the handful of nodes that a hit would save. A depth that loses sits out for a while,
// then gets another trial.
class CachePolicy {
 public:
  // Called once for each node that is expanded, about its children.
  bool wants(std::size_t depth) {
    Level& level = level_at(depth);
    if (level.rest == 0) return true;
    --level.rest;
    return false;
  }

  void hit(std::size_t depth) { ++level_at(depth).hits; }

  void miss(std::size_t depth, std::uint64_t work) {
    Level& level = level_at(depth);
    level.work += work;
    if (++level.misses < kTrial) return;
    // The cache is still filling, so the hits to come are taken to be several times those so far.
    const std::uint64_t work_each = level.work / kTrial;
    const bool pays = work_each >= kAlwaysWorthIt || level.hits * work_each >= kTrial / 2;
    level = {.rest = pays ? 0 : 32 * kTrial};
  }

 private:
  static constexpr std::uint32_t kTrial = 2048;
  static constexpr std::uint64_t kAlwaysWorthIt = 128;

  struct Level {
    std::uint64_t work = 0;
    std::uint64_t hits = 0;
    std::uint32_t misses = 0;
    std::uint32_t rest = 0;
  };

  Level& level_at(std::size_t depth) { return levels_[std::min(depth, levels_.size() - 1)]; }

  std::array<Level, 64> levels_{};
};

}  // namespace pips::bitset
