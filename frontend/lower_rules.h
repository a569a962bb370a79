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

  // One region's halves.
  struct Halves {
    const Entry* entries;
    const std::uint8_t* sizes;
    std::size_t longest;
    bool some_impossible;

    std::span<const Entry> of(int value) const { return {entries + value * longest, sizes[value]}; }
  };

  Halves in(RegionId region) const {
    const Table& table = tables_[region];
    return {entries_.data() + table.begin, sizes_.data() + region * value_count_, table.longest, table.some_impossible};
  }

 private:
  // A region has `longest` places in entries_ for each value.
  struct Table {
    std::uint32_t begin;
    std::uint8_t longest;
    bool some_impossible;
  };

  std::size_t value_count_;
  std::vector<Table> tables_;
  std::vector<std::uint8_t> sizes_;
  RawVector<Entry> entries_;
};

}  // namespace pips
