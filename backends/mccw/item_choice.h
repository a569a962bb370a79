#pragma once

#include <vector>

#include "backends/mccw/links.h"

// Two ways to find the most constrained item. They choose the same one.
namespace pips::mccw {

// Lowest first: unmet items by their branches, then primary ones that are met but still have rows. Ties go to the
// earlier item, whose id is the low half.
using Rank = std::uint64_t;

inline Rank rank_unmet(const Links& links, ItemId item) { return Rank{links.branches(item)} << 32 | item; }

inline Rank rank_of(const Links& links, ItemId item) {
  if (!links.is_met(item)) return rank_unmet(links, item);
  if (links.length(item) == 0 || !links.is_primary(item)) return UINT64_MAX;
  return bit(63) | Rank{links.length(item)} << 32 | item;
}

// Looks at every item each time, which is the quickest way for a few hundred.
class ItemScan {
 public:
  explicit ItemScan(const Links& /*links*/) {}

  void touch(const Links& /*links*/, RowId /*row*/) {}

  ItemId best(const Links& links) const {
    Rank best = UINT64_MAX;
    for (const ItemId item : links.unmet_items()) best = std::min(best, rank_unmet(links, item));
    if (links.unmet_items().empty())
      for (const ItemId item : IdRange<ItemId>{links.item_count()}) best = std::min(best, rank_of(links, item));
    return ItemId(best);
  }
};

// A tournament that replays only the matches of items that changed, so that a step costs no more on a huge cover.
class ItemTournament {
 public:
  explicit ItemTournament(const Links& links) : ranks_(2 * links.item_count(), UINT64_MAX), stale_(links.item_count()) {
    for (const ItemId item : IdRange<ItemId>{links.item_count()}) touch(item);
  }

  // The row has been hidden, shown, chosen or taken back.
  void touch(const Links& links, RowId row) {
    for (const Links::Node& node : links.nodes(row)) touch(node.item);
  }

  ItemId best(const Links& links) {
    for (const ItemId item : touched_) {
      stale_[item] = false;
      Rank winner = rank_of(links, item);
      for (std::size_t match = stale_.size() + item; match > 0 && ranks_[match] != winner; match /= 2) {
        ranks_[match] = winner;
        winner = std::min(winner, ranks_[match ^ 1]);
      }
    }
    touched_.clear();
    return ItemId(ranks_[1]);
  }

 private:
  void touch(ItemId item) {
    if (!stale_[item]) touched_.push_back(item);
    stale_[item] = true;
  }

  std::vector<Rank> ranks_;  // Match m is between 2m and 2m + 1. The items are the second half.
  std::vector<std::uint8_t> stale_;
  std::vector<ItemId> touched_;
};

}  // namespace pips::mccw
