#pragma once

#include "backends/search.h"

namespace pips {

inline constexpr std::uint64_t kMostShards = 1'000'000;

// A width that leaves each of so many searchers enough parts to even out their work.
std::uint64_t split_width_for(std::uint64_t searchers);

struct Shard {
  std::uint64_t index;  // From 1 to `count`.
  std::uint64_t count;
};

// Every `count`th part, starting with the `index`th, for one search. For the same cover and backend the shards add up
// to the whole, whatever the machine, memory and threads of each.
Split split_of(Shard shard);

}  // namespace pips
