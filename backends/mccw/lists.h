#pragma once

#include <cstdint>
#include <vector>

#include "backends/search.h"
#include "backends/support/survey.h"

namespace pips::mccw {

using NodeId = Id<struct NodeTag>;

// A cover as Knuth's doubly linked lists, before any search. Each item has a circular list through the options that
// name it, heaviest first, and each option a row of adjacent nodes. The first nodes are the heads, numbered as their
// items.
//
// Items that others imply get no nodes, and one that takes a single option counts it as a weight of 1.
struct Lists {
  struct Vertical {
    NodeId up;
    NodeId down;
  };
  struct Row {
    std::uint32_t begin;
    std::uint32_t end;
  };

  // Linking a huge cover takes a while. If the stop condition comes first, the lists are not `complete`.
  Lists(const Survey& survey, const StopCondition& stop);

  static NodeId head(ItemId item) { return NodeId(item.value); }

  std::vector<Item> items;
  // One of each for a node. They lie apart so that a step reads only what it needs.
  RawVector<Vertical> vertical;
  RawVector<ItemId> item_of;
  RawVector<Row> row_of;
  RawVector<std::int32_t> amounts;  // As in an Entry, and 0 in a head.
  RawVector<OptionId> options;      // Of each node's row.
  std::size_t row_count;
  std::size_t option_id_count;
  bool has_multiplicities = false;
  bool has_weights = false;
  bool complete = false;

 private:
  void append(NodeId node);
  void sort_list(ItemId item);
};

}  // namespace pips::mccw
