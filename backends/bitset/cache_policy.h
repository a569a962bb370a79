#pragma once

#include <cstddef>
#include <cstdint>

namespace pips::bitset {

class CachePolicy {
 public:
  bool wants(std::size_t) const { return true; }
  void hit(std::size_t) {}
  void miss(std::size_t, std::uint64_t) {}
};

}  // namespace pips::bitset
