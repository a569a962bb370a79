#pragma once

#include <optional>
#include <vector>

#include "backends/support/survey.h"
#include "ir/support/bits.h"

namespace pips::bidirectional {

using Wide = __uint128_t;

template <class Use>
void for_each_bit(Wide bits, const Use& use) {
  for (const int low : SetBits{static_cast<std::uint64_t>(bits)}) use(low);
  for (const int high : SetBits{static_cast<std::uint64_t>(bits >> 64)}) use(64 + high);
}

inline std::uint64_t mixed(std::uint64_t hash, std::uint64_t word) {
  return (std::rotr(hash, 32) ^ word) * 0x9E3779B97F4A7C15;
}

// The items that are not implied, and among them the *pieces*: each takes a fixed number of options, and every option
// names exactly one. So it is with a tray's dominoes, and a permanent's columns.
struct ItemSets {
  static constexpr std::size_t kMost = 128;

  std::vector<ItemId> items;
  RawVector<Wide> named;  // [option]: a bit for each of those that it names.
  Wide pieces = 0;
};

// Prefers items that can stand in for each other, since those would stay on every frontier. Nothing if it finds none.
std::optional<ItemSets> find_pieces(const Survey& survey);

}  // namespace pips::bidirectional
