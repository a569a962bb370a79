#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ir/board.h"
#include "ir/cover.h"

namespace pips {

// What an item of a lowered puzzle stands for.
struct ItemRole {
  enum class Type : std::uint8_t {
    cell,      // subject: a CellId
    domino,    // subject: a KindId
    total,     // subject: the region whose pips it adds up
    equal,     // subject: the region; a half colors it with its value plus 1
    once,      // subject: the region; detail: the value that it may hold once
    prime,     // subject: the product region; detail: the prime whose powers it adds up
    blanks,    // subject: the region whose product is 0
    apart,     // subject: the sequential region; detail: the largest of the low values that it keeps from the high
    deficit,   // subject: the region whose shortfall it adds up
    residual,  // The pips outside the regions with a positive sum.
    residual_deficit,
    leftover,
    leftover_deficit,
    spare,  // detail: the value whose uncommitted halves it counts
    never,  // The [0:1] item on which an impossible option weighs 2.
    named,  // It stands for nothing on the board. subject: its place in Names::items
  };

  Type type;
  int subject = 0;
  int detail = 0;

  bool operator==(const ItemRole&) const = default;
};

// Names as a file gave them. Any list may be short, and then items and colors get made-up names when printing.
struct Names {
  std::vector<std::string> items;
  std::vector<std::string> colors;  // Color c is at c - 1. With a board, they follow the colors that are numbers.
  std::vector<std::string> labels;  // By option id: the comment after an option of a bare cover.
};

// The items that were written name[low:]. Their upper bounds in the cover are ones that no choice of options can pass.
struct OpenBounds {
  struct FullWeight {
    OptionId option;
    ItemId item;
    std::int64_t weight;
  };

  std::vector<ItemId> items;             // Rising.
  std::vector<FullWeight> full_weights;  // By option, then item: those that the cover holds cut down, to fit.
};

// The unit that passes and backends work on: a cover and, where it came from a puzzle, what its parts mean.
struct Module {
  Cover cover;
  std::optional<Board> board{};
  std::vector<ItemRole> roles{};  // With a board, one for each item.
  Names names{};                  // With a board, only of what is no part of it.
  OpenBounds open{};
  Position placed{};  // Empty, or where the dominoes lie that the cover's solutions all keep.

  // An item that is known by its name alone, with or without a board.
  ItemId add_named_item(std::string name, Item item) {
    if (board) roles.push_back({ItemRole::Type::named, static_cast<int>(names.items.size())});
    if (!board) names.items.resize(cover.item_count());
    names.items.push_back(std::move(name));
    return cover.add_item(item);
  }

  std::optional<ItemId> find_item(ItemRole role) const {
    const auto found = std::ranges::find(roles, role);
    return found == roles.end() ? std::nullopt : std::optional(ItemId(found - roles.begin()));
  }
};

}  // namespace pips
