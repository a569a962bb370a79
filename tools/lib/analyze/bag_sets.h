#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <functional>
#include <span>
#include <vector>

#include "ir/ids.h"
#include "ir/support/count.h"
#include "tools/lib/search/budget.h"

namespace pips {

// Sets of bags (multisets) of numbers, as a zero-suppressed decision diagram. Equal sets are one node, so a bag that
// is reached in two ways is counted once. A node splits its bags on the least number in any of them: `without` holds
// those that lack it, and `with` the others, less one copy.
class BagSets {
 public:
  using Set = Id<struct BagSetTag>;
  static constexpr Set kNone{0};
  static constexpr Set kEmptyBag{1};

  struct Full {};  // Thrown when the sets outgrow the budget's memory.

  explicit BagSets(const Budget& budget) : budget_(budget) {}

  Set add_to_each(Set set, std::uint32_t number);
  Set unite(Set one, Set other);

  Count size(Set set) const;
  // Hands over bags, each sorted, until `visit` returns false.
  void for_each(Set set, const std::function<bool(std::span<const std::uint32_t>)>& visit) const;

 private:
  struct Node {
    std::uint32_t least;
    Set without;
    Set with;

    bool operator==(const Node&) const = default;
    friend std::size_t hash_value(const Node& node) {
      return boost::hash_value(std::tuple(node.least, node.without.value, node.with.value));
    }
  };

  Set make(Node node);

  Budget budget_;
  std::vector<Node> nodes_{{UINT32_MAX, kNone, kNone}, {UINT32_MAX, kEmptyBag, kNone}};  // Children come first.
  boost::unordered_flat_map<Node, Set> known_;
  boost::unordered_flat_map<std::uint64_t, Set> additions_;
  boost::unordered_flat_map<std::uint64_t, Set> unions_;
  std::uint32_t steps_ = 0;
};

}  // namespace pips
