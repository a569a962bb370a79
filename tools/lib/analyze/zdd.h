#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <functional>
#include <map>
#include <span>
#include <vector>

#include "tools/lib/search/budget.h"

namespace pips {

// Sets of multisets of numbers, as a zero-suppressed decision diagram. Equal sets are one node, so a multiset that is
// reached in two ways is there once. A node splits its members on the least number in any of them: `without` holds
// those that lack it, and `with` the others, less one copy.
//
// A weighted diagram is multi-terminal: each member ends in the number of ways in which it was reached.
class Zdd {
 public:
  using Set = Id<struct ZddTag>;
  static constexpr Set kNone{0};
  static constexpr Set kUnit{1};  // Only the empty multiset, with weight 1.
  struct Full {};                 // Thrown when the sets outgrow the budget's memory.

  // Members come by falling weight, and then by rising cost.
  struct Rank {
    Count weight;
    std::uint64_t cost;

    bool operator<(const Rank& other) const {
      return weight != other.weight ? weight > other.weight : cost < other.cost;
    }
  };

  Zdd(const Budget& budget, bool weighted) : budget_(budget), weighted_(weighted) {}

  Set add_to_each(Set set, std::uint32_t number);
  Set unite(Set one, Set other);

  Count size(Set set) const;
  // Hands over members by rank, each sorted, until `visit` returns false. A member costs the sum of its numbers' costs.
  void for_each(Set set, std::span<const std::uint64_t> costs,
                const std::function<bool(std::span<const std::uint32_t>, const Rank&)>& visit) const;

 private:
  static constexpr std::uint32_t kTerminal = UINT32_MAX;

  struct Node {
    std::uint32_t least;
    Set without;
    Set with;  // In a terminal, its index in weights_.

    bool operator==(const Node&) const = default;
    friend std::size_t hash_value(const Node& node) {
      return boost::hash_value(std::tuple(node.least, node.without.value, node.with.value));
    }
  };

  Set make(Node node);
  Set terminal(const Count& weight);

  Budget budget_;
  bool weighted_;
  std::vector<Node> nodes_{{kTerminal, kNone, kNone}, {kTerminal, kNone, kUnit}};  // Children come first.
  std::vector<Count> weights_{0, 1};
  std::map<Count, Set> terminals_;  // Past weight 1.
  boost::unordered_flat_map<Node, Set> known_;
  boost::unordered_flat_map<std::uint64_t, Set> additions_;
  boost::unordered_flat_map<std::uint64_t, Set> unions_;
  std::uint32_t steps_ = 0;
};

}  // namespace pips
