#include "ir/tally.h"

namespace pips {

bool Tally::fits(OptionId option) const {
  return std::ranges::all_of(cover_->entries(option), [&](Entry entry) {
    if (colors_[entry.item] != 0) return entry.color() == colors_[entry.item];
    if (entry.color() != 0) return weights_[entry.item] == 0;
    return weights_[entry.item] + entry.weight() <= cover_->item(entry.item).high;
  });
}

void Tally::add(OptionId option) {
  for (const Entry entry : cover_->entries(option)) {
    weights_[entry.item] += entry.weight();
    colors_[entry.item] = entry.color();
  }
}

bool Tally::add_all(std::span<const OptionId> options) {
  OptionSet unused = cover_->options();
  for (const OptionId option : options) {
    if (option >= cover_->option_id_count() || !unused.contains(option) || !fits(option)) return false;
    unused.erase(option);
    add(option);
  }
  return true;
}

bool Tally::lower_bounds_met() const {
  for (const ItemId item : cover_->item_ids())
    if (weights_[item] < cover_->item(item).low) return false;
  return true;
}

}  // namespace pips
