#pragma once

#include "backends/frontier/slices.h"

// The kernel's choice of an item for each state of a propagated block, and the branches that follow from it.
namespace pips::frontier {
namespace {

// By the options that an item has on average, in the states where it is open.
void rank(Block& block) {
  const SliceTables tables = block.tables;
  const ActiveTables active = block.active;
  const States states = load(block.states);
  std::uint16_t live_states[kMostSlices];
  for (std::size_t place = 0; place <= active.size; ++place)
    live_states[place] = (load(block.live[place]) & states).size();

  alignas(64) std::uint32_t scores[kMostRowBits];
  for (std::uint32_t item = 0; item < tables.required_items; ++item) {
    std::uint32_t options = 0;
    for_each_option(active, item, block.live, [&](Slice& option) { options += live_states[&option - block.live]; });
    const auto open = static_cast<float>((load(block.has_option[item]) & states).size());
    const float score = options == 0 ? 1e30F : static_cast<float>(options) * tables.costs[item] / open;
    // As in pick, the low bits of a float carry the item, so no two scores are equal.
    scores[item] = (__builtin_bit_cast(std::uint32_t, score) & -kMostRowBits) | item;
  }
  for (std::size_t item = tables.required_items; item % kWidth != 0; ++item) scores[item] = INT32_MAX;
  for (std::uint32_t item = 0; item < tables.required_items; ++item) {
    std::uint32_t better = 0;
    for (std::size_t other = 0; other < tables.required_items; other += kWidth)
      better += count_bits(greater_bits(splat(scores[item]), load(scores + other)));
    block.order[better] = item;
  }
}

// A state branches on its first item in the order that has one option or, failing that, on its first open one.
// Returns, in the place of `has_two`, the states that branch on each item.
inline Slice* choose_items(Block& block) {
  Slice* const has_option = block.has_option;
  Slice* const chosen = block.has_two;
  const std::uint32_t* const order = block.order;
  const std::uint32_t* const end = order + block.tables.required_items;
  States waiting = load(block.states);
  for (const std::uint32_t* item = order; item != end; ++item) {
    const States forced = load(has_option[*item]) & ~load(chosen[*item]);
    store(chosen[*item], waiting & forced);
    waiting = waiting & ~forced;
  }
  for (const std::uint32_t* item = order; item != end; ++item) {
    const States open = load(has_option[*item]);
    store(chosen[*item], load(chosen[*item]) | (waiting & open));
    waiting = waiting & ~open;
  }
  return chosen;
}

// Turns sets of states into branches with no jump that depends on a set. An entry is a word of 32 states and the branch
// for the first of them. Each round takes the lowest state of every entry, and keeps the entries that have more.
class BranchQueue {
 public:
  explicit BranchQueue(const Block& block) : states_(block.queue), firsts_(block.queue + block.queue_size) {}

  void add(const States& states, std::uint32_t option) {
    for (std::size_t part = 0; part < kVectorsPerSlice; ++part) {
      const Lanes first_states = (lane_numbers() + splat(part * kWidth)) * 32;
      keep(Lanes(states.vectors[part]), first_states + splat(option * kBlockStates));
    }
  }

  std::uint32_t drain(Branch* branches) {
    std::uint32_t written = 0;
    while (size_ != 0) {
      const std::uint32_t entries = size_;
      store_chosen(states_ + entries, Lanes{}, (1U << kWidth) - 1);
      size_ = 0;
      for (std::size_t entry = 0; entry < entries; entry += kWidth) {
        const Lanes states = load(states_ + entry);
        const Lanes firsts = load(firsts_ + entry);
        const auto below_lowest = Lanes(UnsignedLanes(states) - 1);
        const Lanes lowest = firsts | popcount(below_lowest & ~states);
        std::memcpy(branches + written + entry, &lowest, sizeof lowest);
        keep(states & below_lowest, firsts);
      }
      written += entries;
    }
    return written;
  }

 private:
  void keep(Lanes states, Lanes firsts) {
    const std::uint32_t left = nonzero_bits(states);
    store_chosen(states_ + size_, states, left);
    store_chosen(firsts_ + size_, firsts, left);
    size_ += count_bits(left);
  }

  std::uint32_t* states_;
  Branch* firsts_;
  std::uint32_t size_ = 0;
};

std::uint32_t branch(Block& block, Branch* branches, std::uint8_t* lasting) {
  Slice* const chosen = choose_items(block);
  const ActiveTables active = block.active;
  Slice* const live = block.live;
  BranchQueue queue(block);
  for (std::size_t item = 0; item < block.tables.required_items; ++item) {
    const States branching = load(chosen[item]);
    if (!branching.any()) continue;
    for_each_option(active, item, live, [&](Slice& option) {
      queue.add(load(option) & branching, active.options[&option - live].number);
      store(option, load(option) & ~branching);
    });
  }
  const States states = load(block.states);
  for (std::size_t place = 0; place < active.size; ++place)
    lasting[place] |= (load(live[place]) & states).any() ? 1 : 0;
  return queue.drain(branches);
}

}  // namespace
}  // namespace pips::frontier
