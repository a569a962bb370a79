#pragma once

#include "backends/search.h"

namespace pips {

inline constexpr std::uint64_t kMostShards = 1'000'000;

// A width that leaves each of so many searchers enough parts to even out their work.
std::uint64_t split_width_for(std::uint64_t searchers);

// Every `count`th part, starting with the `index`th; `index` runs from 1 to `count`. For the same cover and backend
// the shards add up to the whole, whatever the machine, memory and threads of each.
Split shard(std::uint64_t index, std::uint64_t count);

}  // namespace pips
