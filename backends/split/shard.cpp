#include "backends/split/shard.h"

#include <algorithm>
#include <utility>

#include "ir/support/error.h"
#include "ir/support/format.h"

namespace pips {

// Most branches are dead ends, so there are far fewer parts than this. Walking the top costs each searcher a few
// milliseconds at the least width, and about a second at the most.
std::uint64_t split_width_for(std::uint64_t searchers) {
  return std::clamp<std::uint64_t>(searchers << 11, 1 << 15, 1 << 24);
}

Split split_of(Shard shard) {
  const std::uint64_t index = shard.index;
  const std::uint64_t count = shard.count;
  if (index < 1 || index > count || count > kMostShards)
    throw InputError(
        format("there is no shard {}/{}: I/N needs I from 1 to N, and N up to {}", index, count, kMostShards));
  return {split_width_for(count), [next = index - 1, count]() mutable { return std::exchange(next, next + count); },
          count};
}

}  // namespace pips
