#pragma once

#include <algorithm>
#include <memory>
#include <span>
#include <type_traits>
#include <vector>

#include "backends/frontier/move_list.h"
#include "backends/support/limbs.h"
#include "ir/support/count.h"

namespace pips::frontier {

class ActiveOptions;

// Calls `use` with a row's length as a constant if that is at most kMost, and else with the constant 0.
template <std::size_t kMost, class Use>
decltype(auto) with_row_words(std::size_t words, const Use& use) {
  if constexpr (kMost != 0)
    if (words != kMost) return with_row_words<kMost - 1>(words, use);
  return use(std::integral_constant<std::size_t, kMost>());
}

// The states of a layer that one thread made. Each has a record: | its row ... | the ways to reach it, in limbs ... |
struct Partition {
  // Every solution is this one state, which has no moves.
  static constexpr Word kSolutions = 0;

  std::size_t stride() const { return row_words + limbs; }
  std::uint64_t* row(std::size_t state) const { return records.data() + state * stride(); }
  Limb* ways(std::size_t state) const { return row(state) + row_words; }
  Count solutions() const { return Count::from_limbs({ways(kSolutions), limbs}); }
  std::size_t bytes() const { return size * stride() * sizeof(std::uint64_t) + moves.bytes(); }

  // Leaves only kSolutions, with no way to reach it.
  void reset(std::size_t words, std::size_t limb_count);
  void widen(std::size_t limb_count);
  // Gives back the memory that only the first inputs need, which are its moves if it has any, and else its states.
  void release(std::size_t inputs);

  GrowingTable<std::uint64_t> records;
  std::size_t row_words = 0;
  std::size_t limbs = 0;
  std::size_t size = 0;
  MoveList moves;                   // Only from a Spec that branches as it makes a state.
  std::size_t most_bytes_held = 0;  // By this partition, or by an earlier one in the same memory.
  std::size_t released_inputs = 0;
};

// Some of the states at one depth.
//
// Invariant: what is left to count below a layer is, for each thread's share of the children, the solutions below
// the inputs past that thread's cursor, times the ways to reach them.
struct Layer {
  std::size_t states() const;  // Without kSolutions.
  std::size_t bytes_held() const;
  // One partition with some of the states and their moves. `keep(ways)` is asked of each in turn, and may change those.
  template <class Keep>
  Layer subset(const Keep& keep) const;
  // The same for the states at these places, which rise and count on from one partition to the next.
  Layer subset_at(std::span<const std::size_t> places) const;

  std::size_t depth = 0;
  std::vector<Partition> partitions;
  std::vector<std::size_t> cursors;  // Empty until the layer is first expanded.
  double share = 1;                  // Of the whole search that is left below it, taking inputs to be equally large.
  std::shared_ptr<const ActiveOptions> active;  // Of the states that the moves lead to.
};

template <class Keep>
Layer Layer::subset(const Keep& keep) const {
  const std::size_t limbs = partitions[0].limbs;
  std::vector<std::size_t> places;
  std::vector<Limb> ways;
  std::size_t place = 0;
  for (const Partition& from : partitions) {
    for (std::size_t state = 1; state < from.size; ++state, ++place) {
      ways.resize((places.size() + 1) * limbs);
      Limb* const own = &ways[places.size() * limbs];
      std::copy_n(from.ways(state), limbs, own);
      if (keep(own)) places.push_back(place);
    }
  }
  Layer layer = subset_at(places);
  for (std::size_t index = 0; index < places.size(); ++index)
    std::copy_n(&ways[index * limbs], limbs, layer.partitions[0].ways(index + 1));
  return layer;
}

}  // namespace pips::frontier
