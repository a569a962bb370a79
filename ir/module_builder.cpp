#include "ir/module_builder.h"

namespace pips {

ModuleBuilder::ModuleBuilder(Module& module) : module_(module), never_(module.find_item({ItemRole::Type::never})) {}

ItemId ModuleBuilder::add_item(ItemRole role, Item item) {
  module_.roles.push_back(role);
  return module_.cover.add_item(item);
}

ItemId ModuleBuilder::add_primary(ItemRole role, std::int64_t low, std::int64_t high) {
  low = std::max<std::int64_t>(low, 0);
  if (low <= high && high > 0) return add_item(role, {static_cast<Weight>(low), static_cast<Weight>(high), true});
  if (low > high) add_item(role, {1, 1, true});
  return impossible().item;
}

ItemId ModuleBuilder::add_secondary(ItemRole role) { return add_item(role, {0, 1, false}); }

Entry ModuleBuilder::impossible() {
  if (!never_) never_ = add_item({ItemRole::Type::never}, {0, 1, true});
  return Entry::weighted(*never_, 2);
}

void ModuleBuilder::merge(std::vector<Entry>& entries, Entry entry) {
  if (entry.amount == 0) return;
  const bool forbidden = entry.item == never_;
  const auto earlier = std::ranges::find(entries, entry.item, &Entry::item);
  if (earlier == entries.end()) {
    entries.push_back(forbidden ? impossible() : entry);
  } else if (module_.cover.item(entry.item).primary) {
    if (!forbidden) earlier->amount += entry.amount;
  } else if (entry.color() == 0 || entry != *earlier) {
    merge(entries, impossible());
  }
}

void ModuleBuilder::add_weight(OptionId option, ItemId item, Weight weight) {
  if (weight == 0) return;
  if (item != never_) {
    module_.cover.extend_option(option, Entry::weighted(item, weight));
  } else if (std::ranges::count(module_.cover.entries(option), impossible()) == 0) {
    module_.cover.extend_option(option, impossible());
  }
}

}  // namespace pips
