#include "ir/weight_groups.h"

#include <tuple>

namespace pips {

// Few large groups give tight bounds. Best is an item that must be covered and has no other options, as a cell of a
// cage has: its group adds a least weight as well as a greatest.
std::vector<std::optional<ItemId>> WeightGrouper::group(std::span<const OptionId> options) {
  options_.resize(cover_.item_count());  // Any that were added since are in no group.
  shared_.resize(cover_.item_count());
  for (const OptionId option : options)
    for (const Entry entry : cover_.entries(option)) shared_[entry.item] += options_[entry.item] != 0 ? 1 : 0;
  const auto merit = [&](ItemId item) {
    const bool required = cover_.item(item).low > 0;
    return std::tuple(required && shared_[item] == options_[item], shared_[item], required, ~item.value);
  };
  std::vector<std::optional<ItemId>> groups;
  groups.reserve(options.size());
  for (const OptionId option : options) {
    std::optional<ItemId>& best = groups.emplace_back();
    for (const Entry entry : cover_.entries(option))
      if (options_[entry.item] != 0 && (!best || merit(entry.item) > merit(*best))) best = entry.item;
  }
  for (const OptionId option : options)
    for (const Entry entry : cover_.entries(option)) shared_[entry.item] = 0;
  return groups;
}

}  // namespace pips
