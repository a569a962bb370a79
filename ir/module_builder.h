#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "ir/module.h"

namespace pips {

// Adds items and entries to a lowered puzzle, for lowering and passes alike, and keeps it valid for other tools: no
// bound of 0, no empty range, no weight of 0, and no item twice in an option.
class ModuleBuilder {
 public:
  explicit ModuleBuilder(Module& module);

  // The item to put weight on. Where the range allows none, that is `never`; an empty range also leaves behind an
  // item with no options.
  ItemId add_primary(ItemRole role, std::int64_t low, std::int64_t high);
  ItemId add_secondary(ItemRole role);
  // The entry of an option that can never hold.
  Entry impossible();

  // Adds an entry to a list that is being made into an option: weights add up, and a clash makes it impossible.
  void merge(std::vector<Entry>& entries, Entry entry);
  // Puts weight, if there is any, on an item that add_primary has just returned.
  void add_weight(OptionId option, ItemId item, Weight weight);

 private:
  ItemId add_item(ItemRole role, Item item);

  Module& module_;
  std::optional<ItemId> never_;
};

}  // namespace pips
