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
  };

  Type type;
  int subject = 0;
  int detail = 0;

  bool operator==(const ItemRole&) const = default;
};

// Names as a file gave them. Either list may be empty, and then names are made up when printing.
struct Names {
  std::vector<std::string> items;
  std::vector<std::string> colors;  // Color c is at c - 1.
};

// The unit that passes and backends work on: a cover and, where it came from a puzzle, what its parts mean.
struct Module {
  Cover cover;
  std::optional<Board> board;
  std::vector<ItemRole> roles;  // With a board, one for each item.
  Names names;                  // Without one.

  std::optional<ItemId> find_item(ItemRole role) const {
    const auto found = std::ranges::find(roles, role);
    return found == roles.end() ? std::nullopt : std::optional(ItemId(found - roles.begin()));
  }
};

}  // namespace pips
