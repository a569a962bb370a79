#include "ir/option_check.h"

#include "ir/limits.h"
#include "ir/support/format.h"

namespace pips {

std::string OptionFault::describe(const std::function<std::string(ItemId)>& name_of) const {
  switch (kind) {
    case Kind::unknown_item: return format("there is no item {}", item);
    case Kind::repeated_item: return format("the option names item {} twice", name_of(item));
    case Kind::weight_past_limit:
      return format("the weight on item {} must be from 0 to {}", name_of(item), limits::kWeight);
    case Kind::colored_primary: return format("the primary item {} cannot take a color", name_of(item));
    case Kind::weighted_secondary: return format("the secondary item {} cannot take a weight", name_of(item));
    case Kind::no_primary: return "the option puts no weight on a primary item";
    case Kind::none: break;
  }
  return "";
}

OptionFault OptionCheck::fault_in(const Cover& cover, std::span<const Entry> entries) {
  using enum OptionFault::Kind;
  const std::size_t item_count = cover.item_count();
  last_user_.resize(item_count);
  const std::uint32_t call = ++calls_;
  bool weighs_on_primary = false;
  for (const auto [item, amount] : entries) {
    if (item >= item_count) return {unknown_item, item};
    if (last_user_[item] == call) return {repeated_item, item};
    last_user_[item] = call;
    const bool primary = cover.item(item).primary;
    weighs_on_primary |= primary && amount > 0;
    if (amount == 1) continue;
    if (primary && amount < 0) return {colored_primary, item};
    if (!primary && amount >= 0) return {weighted_secondary, item};
    if (amount > limits::kWeight) return {weight_past_limit, item};
  }
  return {weighs_on_primary ? none : no_primary};
}

}  // namespace pips
