#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "backends/search.h"
#include "ir/cover.h"

namespace pips::mccw {

using RowId = Id<struct RowTag>;  // The options that fit within the bounds, numbered densely.

// A cover as Knuth's dancing links: a circular list for each item, through the options that could still be chosen.
// Each list runs from heavy to light, so the options that no longer fit an item are always at its front.
//
// Invariant, while no item is starved: a row is visible only if it fits beside the chosen rows. Hidden rows go on a
// trail, and come back in reverse order.
class Links {
 public:
  struct Node {
    std::uint32_t up;
    std::uint32_t down;
    ItemId item;
    Weight weight;  // 1 on a secondary item, and 0 in a list's head.
    RowId row;
  };

  // What `undo` goes back to.
  struct Mark {
    std::uint32_t hidden;
    std::uint32_t starved;
    std::uint32_t unmet;
  };

  // Linking a huge cover takes a while. If the stop condition comes first, the links are of no use.
  Links(const Cover& cover, const StopCondition& stop);
  bool complete() const { return complete_; }

  std::size_t item_count() const { return states_.size(); }
  OptionId option(RowId row) const { return options_[row]; }
  std::span<const Node> nodes(RowId row) const { return {&nodes_[starts_[row]], starts_[row + 1] - starts_[row]}; }
  // Whether the rows are neighbors with equal entries, as a domino either way round inside a sum region is.
  bool are_twins(RowId row, RowId next) const { return next == row + 1 && repeats_last_[next] != 0; }
  std::uint32_t length(ItemId item) const { return states_[item].length; }
  bool is_primary(ItemId item) const { return states_[item].primary; }
  RowId first_row(ItemId item) const { return nodes_[nodes_[item].down].row; }
  bool all_hidden() const { return now_.hidden == trail_.size(); }
  RowId hidden_row(std::uint32_t position) const { return trail_[position]; }

  // Whether some item can no longer reach its lower bound.
  bool starved() const { return now_.starved != 0; }
  bool is_met(ItemId item) const { return states_[item].room <= states_[item].slack; }
  std::span<const ItemId> unmet_items() const { return {unmet_.data(), now_.unmet}; }
  // The most branches that an unmet item can have: each uses up a row, and some of the surplus.
  std::uint32_t branches(ItemId item) const {
    return std::min<std::int64_t>(states_[item].length, states_[item].surplus + 1);
  }
  bool fits_only_one(ItemId item) const { return 2 * nodes_[nodes_[item].up].weight > states_[item].room; }

  bool has_every_row(ItemId item) const { return states_[item].length == trail_.size() - now_.hidden; }
  const Node& below(const Node& node) const { return nodes_[node.down]; }
  const Node& head(ItemId item) const { return nodes_[item]; }
  // Whether choosing the visible row would meet every lower bound that is still unmet.
  bool would_finish(RowId row) const {
    std::uint32_t met = 0;
    for (const Node& node : nodes(row)) {
      const std::int64_t need = std::int64_t{states_[node.item].room} - states_[node.item].slack;
      met += need > 0 && need <= node.weight ? 1 : 0;
    }
    return met == now_.unmet;
  }

  Mark mark() const { return now_; }

  void hide(RowId row) {
    std::uint32_t newly_starved = 0;
#pragma GCC unroll 8
    for (const Node& node : nodes(row)) {
      const auto [up, down, item, weight, _] = node;
      nodes_[up].down = down;
      nodes_[down].up = up;
      State& state = states_[item];
      --state.length;
      newly_starved += barely_fed(state.surplus, weight);
      state.surplus -= weight;
    }
    now_.starved += newly_starved;
    trail_[now_.hidden++] = row;
  }

  void hide_heavier(ItemId item, Weight limit) {
    while (nodes_[nodes_[item].down].weight > limit) hide(first_row(item));
  }

  // Takes a hidden row into the solution, and hides those that clash with it. Gives up once an item is starved.
  void choose(RowId row) {
    for (const Node& node : nodes(row)) {
      State& state = states_[node.item];
      state.surplus += node.weight;
      now_.starved -= barely_fed(state.surplus, node.weight);
      const bool was_met = is_met(node.item);
      state.room -= node.weight;
      if (!was_met && is_met(node.item)) retire(node.item);
    }
    for (std::uint32_t index = starts_[row]; index < starts_[row + 1] && !starved(); ++index) {
      const ItemId item = nodes_[index].item;
      if (colors_[index] == 0) {
        hide_heavier(item, states_[item].room);
      } else if (states_[item].room == 0) {
        purify(item, colors_[index]);
      }
    }
  }

  // Takes back a choice. The rows that it hid are left to `undo`.
  void unchoose(RowId row) {
    for (const Node& node : nodes(row)) {
      states_[node.item].surplus -= node.weight;
      states_[node.item].room += node.weight;
    }
  }

  void undo(Mark mark) {
    for (std::uint32_t position = now_.hidden; position > mark.hidden;) unhide(trail_[--position]);
    now_ = mark;
  }

 private:
  struct State {
    std::int64_t surplus;  // The weight of the chosen and the visible rows, less the lower bound.
    std::uint32_t length;
    Weight room;          // Left under the upper bound. Each later use of a color takes it further below 0.
    Weight slack;         // Between the bounds.
    std::uint32_t place;  // In unmet_.
    bool primary;
  };

  // Whether the surplus is at least 0, and would not be without this weight.
  static bool barely_fed(std::int64_t surplus, Weight weight) {
    return static_cast<std::uint64_t>(surplus) < static_cast<std::uint64_t>(weight);
  }

  void unhide(RowId row) {
    std::uint32_t index = starts_[row];
#pragma GCC unroll 8
    for (const Node& node : nodes(row)) {
      // Field by field: a copy of the whole node goes through the stack, and costs a tenth of the search.
      const std::uint32_t up = node.up;
      const std::uint32_t down = node.down;
      const Weight weight = node.weight;
      State& state = states_[node.item];
      nodes_[up].down = nodes_[down].up = index++;
      ++state.length;
      state.surplus += weight;
    }
  }

  void purify(ItemId item, Color color) {
    for (std::uint32_t index = nodes_[item].down; index != item; index = nodes_[index].down)
      if (colors_[index] != color) hide(nodes_[index].row);
  }

  // Moves an item just past the unmet ones, where restoring their number brings it back.
  void retire(ItemId item) {
    const ItemId last = unmet_[--now_.unmet];
    std::swap(unmet_[states_[item].place], unmet_[now_.unmet]);
    std::swap(states_[item].place, states_[last].place);
  }

  void add_row(const Cover& cover, OptionId option);
  void append(std::uint32_t index);
  void sort_list(ItemId item);

  std::vector<Node> nodes_;    // A head for each item, then row after row.
  std::vector<Color> colors_;  // One for each node.
  std::vector<std::uint32_t> starts_;
  std::vector<OptionId> options_;
  std::vector<std::uint8_t> repeats_last_;
  std::vector<State> states_;
  std::vector<ItemId> unmet_;
  std::vector<RowId> trail_;
  Mark now_{};
  bool complete_ = false;
};

}  // namespace pips::mccw
