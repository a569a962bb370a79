#pragma once

#include <optional>
#include <span>
#include <vector>

#include "backends/search.h"
#include "ir/module.h"

namespace pips {

// The search for every solution by plain dancing links, whose nodes show what the passes save.
struct SearchTree {
  struct Node {
    ItemId item;  // That its parent branched on.
    std::optional<OptionId> option;
    // Of its subtree, itself included. A leaf has height 0.
    std::uint32_t size = 1;
    std::uint32_t solutions = 0;
    std::uint32_t height = 0;
  };

  std::vector<Node> nodes;  // In depth-first order, from the root.
  std::optional<std::size_t> first_solution{};
  bool complete = true;  // Otherwise these are only the first nodes.
  bool steered = false;  // A known solution's options were tried first.

  bool leads_to_first_solution(std::size_t node) const {
    return first_solution >= node && *first_solution < node + nodes[node].size;
  }
  std::vector<OptionId> options_of_first_solution() const;
};

// Records up to `most_nodes` nodes. If no solution is among them, it starts over with the options of `known_solution`
// in front, so that the tree has a path to show.
SearchTree record_search_tree(const Cover& cover, std::size_t most_nodes, std::span<const OptionId> known_solution = {},
                              const StopCondition& stop = {});

}  // namespace pips
