#pragma once

#include <span>
#include <vector>

#include "ir/module_builder.h"

namespace pips {

// What a half adds to an option, by the region that it lies in and its value.
class HalfEntries {
 public:
  // Adds the items of every region's rule to the module.
  HalfEntries(const Board& board, ModuleBuilder& builder);

  std::span<const Entry> of(RegionId region, int value) const {
    const std::size_t slot = region * value_count_ + value;
    return {entries_.data() + starts_[slot], starts_[slot + 1] - starts_[slot]};
  }

 private:
  std::size_t value_count_;
  std::vector<std::uint32_t> starts_;
  std::vector<Entry> entries_;
};

}  // namespace pips
