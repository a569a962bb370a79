#pragma once

#include <cstdint>
#include <optional>

#include "ir/module.h"

namespace pips {

// Adds items and entries to a lowered puzzle, for lowering and passes alike, and keeps it valid for other tools: no
// bound of 0, no empty range, no weight of 0, and no item twice in an option.
class ModuleBuilder {
 public:
  explicit ModuleBuilder(Module& module);

  // The item to put weight on. Where the range allows none, that is `never`; an empty range also leaves behind an
  // item with no options.
  ItemId add_primary(ItemRole role, std::int64_t low, std::int64_t high) {
    low = std::max<std::int64_t>(low, 0);
    if (low <= high && high > 0) return add_item(role, {static_cast<Weight>(low), static_cast<Weight>(high), true});
    if (low > high) add_item(role, {1, 1, true});
    return impossible().item;
  }
  ItemId add_secondary(ItemRole role) { return add_item(role, {0, 1, false}); }
  // The entry of an option that can never hold.
  Entry impossible() {
    if (!never_) add_never();
    return Entry::weighted(*never_, 2);
  }
  bool is_impossible(Entry entry) const { return entry.item == never_; }

  // Adds an entry to a list that is being made into an option: weights add up, and a clash makes it impossible.
  // There is room for one more at `end`. Returns the new end.
  Entry* merge(Entry* begin, Entry* end, Entry entry) {
    if (entry.amount == 0) return end;
    const auto find = [&](ItemId item) { return std::ranges::find(begin, end, item, &Entry::item); };
    if (!is_impossible(entry)) {
      Entry* const earlier = find(entry.item);
      if (earlier == end) {
        *end = entry;
        return end + 1;
      }
      if (module_.cover.item(entry.item).primary) {
        earlier->amount += entry.amount;
        return end;
      }
      if (entry.color() != 0 && entry == *earlier) return end;
    }
    *end = impossible();
    return find(end->item) == end ? end + 1 : end;
  }
  // Puts weight, if there is any, on an item that add_primary has just returned.
  void add_weight(OptionId option, ItemId item, Weight weight) {
    if (weight == 0) return;
    if (item == never_) return forbid(option);
    module_.cover.extend_option(option, Entry::weighted(item, weight));
  }

 private:
  ItemId add_item(ItemRole role, Item item) {
    module_.roles.emplace_back() = role;
    return module_.cover.add_item(item);
  }
  void add_never();
  void forbid(OptionId option);

  Module& module_;
  std::optional<ItemId> never_;
};

}  // namespace pips
