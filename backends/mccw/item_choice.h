#pragma once

#include <vector>

#include "backends/mccw/links.h"

// Two ways to find the most constrained item. They choose the same one.
namespace pips::mccw {

// Lowest first: unmet items by their branches, then open ones that are met but still have rows. Ties go to the
// earlier item, whose id is the low half.
using Rank = std::int64_t;

inline Rank rank_unmet(const auto& links, ItemId item) { return Rank{links.branches(item)} << 32 | item; }

inline Rank rank_of(const auto& links, ItemId item) {
  constexpr Rank kMet = Rank{1} << 62;
  if (!links.is_met(item)) return rank_unmet(links, item);
  if (!links.is_open(item) || links.length(item) == 0) return INT64_MAX;
  return kMet | Rank{links.length(item)} << 32 | item;
}

// Looks at every item each time, which is the quickest way for up to a few thousand.
class ItemScan {
 public:
  explicit ItemScan(std::size_t /*item_count*/) {}

  void touch(const auto& /*links*/, NodeId /*row*/) {}

  // What `best` costs.
  static std::int64_t steps(const auto& links) {
    constexpr std::size_t kItemsPerStep = 16;  // In equal time, on Sudoku and quasigroups.
    return (links.unmet_items().empty() ? links.item_count() : links.unmet_items().size()) / kItemsPerStep;
  }

  static ItemId best(const auto& links) {
    Rank best = INT64_MAX;
    for (const ItemId item : links.unmet_items()) best = std::min(best, rank_unmet(links, item));
    if (links.unmet_items().empty())
      for (const ItemId item : IdRange<ItemId>{links.item_count()}) best = std::min(best, rank_of(links, item));
    return ItemId(best);
  }
};

// A tournament that replays only the matches of items that changed, so that a step costs no more on a huge cover.
class ItemTournament {
 public:
  explicit ItemTournament(std::size_t item_count) : ranks_(2 * item_count, INT64_MAX), stale_(item_count) {
    for (const ItemId item : IdRange<ItemId>{item_count}) touch(item);
  }

  // The row has been hidden, shown, chosen or taken back.
  void touch(const auto& links, NodeId row) {
    links.for_row(row, [&](NodeId node) { touch(links.item_of(node)); });
  }

  // Its cost goes with the rows, which are counted.
  static std::int64_t steps(const auto& /*links*/) { return 0; }

  ItemId best(const auto& links) {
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
