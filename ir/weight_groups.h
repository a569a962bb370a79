#pragma once

#include <optional>
#include <span>
#include <vector>

#include "ir/cover.h"

namespace pips {

// What a weighted item can still gain is not the weight of all its options, since many of them exclude each other.
// This sorts them into groups of which a solution holds at most one, each under an item that they share.
class WeightGrouper {
 public:
  // `exclusive_options` gives, for each item that takes one option at most, how many name it, and 0 for any other.
  WeightGrouper(const Cover& cover, std::vector<std::uint32_t> exclusive_options)
      : cover_(cover), options_(std::move(exclusive_options)) {}

  // For each of a weighted item's options, the item of its group. An option with none is a group of its own.
  std::vector<std::optional<ItemId>> group(std::span<const OptionId> options);

 private:
  const Cover& cover_;
  std::vector<std::uint32_t> options_;
  std::vector<std::uint32_t> shared_;  // [item]: how many of the options at hand name it. All 0 between calls.
};

}  // namespace pips
