#include "ir/restrict.h"

#include "ir/tally.h"

namespace pips {

RestrictedCover restrict(const Cover& cover, std::span<const OptionId> chosen) {
  Tally tally(cover);
  const bool possible = tally.add_all(chosen);

  RestrictedCover result;
  for (const ItemId id : cover.item_ids()) {
    // A full item is left with no options, so it can take the bound of 1 that other tools insist on.
    const Item& item = cover.item(id);
    result.cover.add_item(
        {std::max(item.low - tally.weight(id), 0), std::max(item.high - tally.weight(id), 1), item.primary});
  }
  if (!possible) {
    result.cover.add_primary();
    return result;
  }

  OptionSet candidates = cover.options();
  for (const OptionId option : chosen) candidates.erase(option);
  for (const OptionId option : candidates) {
    if (!tally.fits(option)) continue;
    result.cover.add_option(cover.entries(option));
    result.origin.push_back(option);
  }
  return result;
}

}  // namespace pips
