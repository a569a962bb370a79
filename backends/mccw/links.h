#pragma once

#include <cassert>
#include <span>
#include <type_traits>

#include "backends/mccw/lists.h"

namespace pips::mccw {

// The links as they dance. A row is named by any one of its nodes. A cover with no weights pays for none.
//
// Invariant, short of a wipe-out: a row is visible only if it fits beside the chosen rows. Hidden rows go on a trail,
// and come back in reverse order. The list of a covered or purified item is left as it was, and nothing reads it.
template <bool kWeighted>
class Links {
 public:
  // What `undo` goes back to.
  struct Mark {
    std::uint32_t hidden;
    std::uint32_t unmet;
  };

  explicit Links(Lists lists) : lists_(std::move(lists)), tallies_(item_count()), capacities_(item_count()) {
    unmet_.reserve(item_count());
    for (const ItemId id : IdRange<ItemId>{item_count()}) {
      const Item& item = lists_.items[id];
      tallies_[id].surplus = -item.low;
      capacities_[id] = {item.high, item.high - item.low, static_cast<std::uint32_t>(unmet_.size()), 0};
      if (item.low > 0) unmet_.push_back(id);
    }
    for (std::size_t node = item_count(); node < lists_.item_of.size(); ++node) count_in(NodeId(node));
    killers_.assign(lists_.option_id_count, kNoKiller);
    trail_.resize(lists_.row_count);
    now_.unmet = unmet_.size();
  }

  std::size_t item_count() const { return lists_.items.size(); }
  bool has_multiplicities() const { return lists_.has_multiplicities; }
  NodeId above(NodeId node) const { return lists_.vertical[node].up; }
  NodeId below(NodeId node) const { return lists_.vertical[node].down; }
  NodeId first_row(ItemId item) const { return below(Lists::head(item)); }
  ItemId item_of(NodeId node) const { return lists_.item_of[node]; }
  OptionId option(NodeId node) const { return lists_.options[node]; }
  Weight weight(NodeId node) const { return kWeighted ? std::max(lists_.amounts[node], 1) : 1; }

  template <class Visit>
  [[gnu::always_inline]] void for_others(NodeId node, Visit visit) const {
    const Lists::Row row = lists_.row_of[node];
    // Stepping over the node by arithmetic leaves no branch to mispredict.
    for (std::uint32_t other = row.begin + 1; other != row.end; ++other) visit(NodeId(other - (other <= node ? 1 : 0)));
  }
  template <class Visit>
  [[gnu::always_inline]] void for_row(NodeId node, Visit visit) const {
    const Lists::Row row = lists_.row_of[node];
    for (std::uint32_t each = row.begin; each != row.end; ++each) visit(NodeId(each));
  }

  // What is left under the upper bound, and what the lower bound still asks for.
  Weight residual(ItemId item) const { return capacities_[item].residual; }
  Weight deficit(ItemId item) const { return residual(item) - capacities_[item].slack; }
  bool is_met(ItemId item) const { return deficit(item) <= 0; }
  std::span<const ItemId> unmet_items() const { return {unmet_.data(), now_.unmet}; }
  // Whether it is a primary item that could take another row.
  bool is_open(ItemId item) const { return lists_.items[item].primary && residual(item) > 0; }

  // These five are about an open item.
  std::uint32_t length(ItemId item) const {
    if constexpr (kWeighted) return tallies_[item].length;
    return tallies_[item].surplus + deficit(item);
  }
  // The most that an unmet item can have: each uses up a row, and some of the surplus. None or fewer is a wipe-out.
  std::int32_t branches(ItemId item) const {
    if constexpr (kWeighted) return std::min<Surplus>(tallies_[item].length, tallies_[item].surplus + 1);
    return tallies_[item].surplus + 1;
  }
  // How many of its first rows are heavy enough to meet its lower bound alone.
  std::int32_t rows_that_meet(ItemId item) const {
    std::int32_t rows = 0;
    for (NodeId node = first_row(item); node != item && weight(node) >= deficit(item); node = below(node)) ++rows;
    return rows;
  }
  bool fits_only_one(ItemId item) const { return 2 * weight(above(Lists::head(item))) > residual(item); }
  bool has_every_row(ItemId item) const { return length(item) == trail_.size() - now_.hidden; }

  // Whether choosing the visible row would meet every lower bound that is still unmet.
  bool would_finish(NodeId row) const {
    std::uint32_t met = 0;
    for_row(row, [&](NodeId node) { met += unsigned(deficit(item_of(node)) - 1) < unsigned(weight(node)) ? 1 : 0; });
    return met == now_.unmet;
  }

  Mark mark() const { return now_; }
  bool all_hidden() const { return now_.hidden == trail_.size(); }
  NodeId hidden_row(std::uint32_t position) const { return NodeId(trail_[position].node & ~kWhole); }

  // Takes a row out of all its lists. Returns false on a wipe-out: some item cannot do without it.
  bool hide(NodeId row) {
    Surplus signs = 0;
    for_row(row, [&](NodeId node) { signs |= unlink(node); });
    trail_[now_.hidden++] = {row | kWhole};
    return signs >= 0;
  }

  // Hides all the rows of an item that fits only one, once for all the branches on it. The item counts as met.
  void cover(ItemId item) {
    assert(is_open(item) && fits_only_one(item));
    for (NodeId node = first_row(item); node != item; node = below(node)) hide_others(node);
    if (!is_met(item)) retire(item);
    capacities_[item].residual = 0;
  }
  // The rows that it hid are left to `undo`.
  void uncover(ItemId item, Weight residual) { capacities_[item].residual = residual; }

  // Takes a hidden row into the solution, and hides those that clash with it. The row's own node is passed over if its
  // item is covered. Returns false, with the work half done, on a wipe-out.
  //
  // An option tends to wipe out the same item wherever it is tried, as a piece walls off the same cell. So that item,
  // its killer, is looked at before any link is touched. This only finds a dead end sooner: the tree stays the same.
  bool choose(NodeId row, bool covered) {
    if (!covered) take(row);
    for_others(row, [&](NodeId node) { take(node); });
    ItemId& killer = killers_[option(row)];
    if (killer != kNoKiller && !is_met(killer) && !has_support(killer)) return false;
    const std::uint32_t start = now_.hidden;
    bool alive = covered || hide_clashes(row);
    for_others(row, [&](NodeId node) { alive = alive && hide_clashes(node); });
    if (!alive && now_.hidden - start >= kRowsWorthAKiller) killer = wiped_out();
    return alive;
  }
  // The rows that it hid are left to `undo`.
  void unchoose(NodeId row, bool covered) {
    if (!covered) give_back(row);
    for_others(row, [&](NodeId node) { give_back(node); });
  }

  void undo(Mark mark) {
    assert(mark.hidden <= now_.hidden && mark.unmet >= now_.unmet);
    for (std::uint32_t position = now_.hidden; position > mark.hidden;) {
      const NodeId row = hidden_row(--position);
      if (trail_[position].node != row) relink(row);
      for_others(row, [&](NodeId node) { relink(node); });
    }
    now_ = mark;
  }

 private:
  // The weight of an item's chosen and visible rows, less its lower bound. Below 0 it is a wipe-out.
  using Surplus = std::conditional_t<kWeighted, std::int64_t, std::int32_t>;
  struct UnitTally {
    Surplus surplus;
  };
  struct WeightedTally {
    Surplus surplus;
    std::uint32_t length;
  };
  struct Capacity {
    Weight residual;      // Each later use of a color takes it further below 0.
    Weight slack;         // Between the bounds.
    std::uint32_t place;  // In unmet_.
    std::int32_t color;   // Of the last row taken, as an amount, or 0. It counts only while the residual is used up.
  };
  struct Hidden {
    std::uint32_t node;  // With kWhole if that node has left its list too.
  };
  static constexpr std::uint32_t kWhole = 1U << 31;

  static constexpr ItemId kNoKiller{UINT32_MAX};
  // In rows hidden before a wipe-out. Pentominoes gain 1.4x at 8 or 24, and at 8 queens and Langford pairs lose 15%.
  static constexpr std::uint32_t kRowsWorthAKiller = 24;

  // Whether one of the item's rows fits beside those that have been taken.
  bool has_support(ItemId item) const {
    for (NodeId row = first_row(item); row != item; row = below(row)) {
      bool fits = true;
      for_row(row, [&](NodeId node) {
        const Capacity& capacity = capacities_[item_of(node)];
        const bool same_color = lists_.amounts[node] == capacity.color;
        fits &= (capacity.residual >= weight(node)) | same_color;
      });
      if (fits) return true;
    }
    return false;
  }

  // The item that could not do without the row that was hidden last.
  ItemId wiped_out() const {
    ItemId item = kNoKiller;
    for_row(hidden_row(now_.hidden - 1), [&](NodeId node) {
      if (tallies_[item_of(node)].surplus < 0) item = item_of(node);
    });
    return item;
  }

  void count_in(NodeId node) {
    auto& tally = tallies_[item_of(node)];
    tally.surplus += weight(node);
    if constexpr (kWeighted) ++tally.length;
  }

  // Returns the surplus that is left to the node's item.
  Surplus unlink(NodeId node) {
    const NodeId up = above(node);
    const NodeId down = below(node);
    assert(below(up) == node && above(down) == node);
    lists_.vertical[up].down = down;
    lists_.vertical[down].up = up;
    auto& tally = tallies_[item_of(node)];
    if constexpr (kWeighted) --tally.length;
    return tally.surplus -= weight(node);
  }

  void relink(NodeId node) {
    const NodeId up = above(node);
    const NodeId down = below(node);
    assert(below(up) == down && above(down) == up);
    lists_.vertical[up].down = node;
    lists_.vertical[down].up = node;
    count_in(node);
  }

  bool hide_others(NodeId row) {
    Surplus signs = 0;
    for_others(row, [&](NodeId node) { signs |= unlink(node); });
    trail_[now_.hidden++] = {row};
    return signs >= 0;
  }

  void take(NodeId node) {
    const ItemId item = item_of(node);
    tallies_[item].surplus += weight(node);
    const bool was_met = is_met(item);
    capacities_[item].residual -= weight(node);
    capacities_[item].color = std::min(lists_.amounts[node], 0);
    if (!was_met && is_met(item)) retire(item);
  }

  void give_back(NodeId node) {
    tallies_[item_of(node)].surplus -= weight(node);
    capacities_[item_of(node)].residual += weight(node);
  }

  // Hides the rows that no longer fit the item of a chosen node. Returns false on a wipe-out.
  bool hide_clashes(NodeId chosen) {
    const ItemId item = item_of(chosen);
    const Weight left = residual(item);
    if (left != 0) {
      if constexpr (kWeighted)
        while (left > 0 && lists_.amounts[first_row(item)] > left)
          if (!hide(first_row(item))) return false;
      return true;
    }
    const std::int32_t amount = lists_.amounts[chosen];
    if (amount < 0) return purify(item, amount);
    for (NodeId node = first_row(item); node != item; node = below(node))
      if (!hide_others(node)) return false;
    return true;
  }

  bool purify(ItemId item, std::int32_t color) {
    for (NodeId node = first_row(item); node != item; node = below(node))
      if (lists_.amounts[node] != color && !hide_others(node)) return false;
    return true;
  }

  // Moves an item just past the unmet ones, where restoring their number brings it back.
  void retire(ItemId item) {
    const std::uint32_t place = capacities_[item].place;
    assert(place < now_.unmet && unmet_[place] == item);
    const ItemId last = unmet_[--now_.unmet];
    unmet_[place] = last;
    capacities_[last].place = place;
    unmet_[now_.unmet] = item;
    capacities_[item].place = now_.unmet;
  }

  Lists lists_;
  std::vector<std::conditional_t<kWeighted, WeightedTally, UnitTally>> tallies_;
  std::vector<Capacity> capacities_;
  std::vector<ItemId> unmet_;
  RawVector<Hidden> trail_;
  std::vector<ItemId> killers_;  // By option.
  Mark now_{};
};

}  // namespace pips::mccw
