#pragma once

#include "backends/collector.h"

namespace pips::bitset {

// Results for Search: it ends at the first solution, so every subtree that it finishes has none, and the value 0.
class Finding {
 public:
  struct Sum {};
  static constexpr std::uint64_t kOne = 1;
  static constexpr bool kReadsOptions = true;
  static constexpr bool kEager = false;

  explicit Finding(Collector& collector) : collector_(collector) {}

  static Sum open() { return {}; }
  static void add(Sum& /*sum*/, std::span<const OptionId> /*options*/, std::uint64_t /*ways*/,
                  std::uint64_t /*value*/) {}
  static std::uint64_t close(const Sum& /*sum*/) { return 0; }
  bool reach(std::span<const OptionId> path, std::uint64_t value) { return value == 0 || collector_.take(path); }

  template <class AnySearch>
  bool poll(double share_done, const AnySearch& /*search*/) {
    return collector_.poll(share_done);
  }

 private:
  Collector& collector_;
};

}  // namespace pips::bitset
