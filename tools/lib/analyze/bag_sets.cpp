#include "tools/lib/analyze/bag_sets.h"

namespace pips {
namespace {

std::uint64_t operands_key(std::uint32_t one, std::uint32_t other) { return std::uint64_t{one} << 32 | other; }

}  // namespace

BagSets::Set BagSets::make(Node node) {
  if (steps_++ % 1024 == 0) {
    throw_if_stopped(budget_);
    // With a table's spare room, its old copy while it grows, and the counts that `size` will need.
    constexpr std::size_t kBytesPerEntry = 64;
    const std::size_t entries = 2 * nodes_.size() + additions_.size() + unions_.size();
    if (entries > std::min<std::size_t>(budget_.memory / kBytesPerEntry, INT32_MAX)) throw Full();
  }
  const auto [place, is_new] = known_.try_emplace(node, nodes_.size());
  if (is_new) nodes_.push_back(node);
  return place->second;
}

BagSets::Set BagSets::add_to_each(Set set, std::uint32_t number) {
  if (set == kNone) return kNone;
  const Node node = nodes_[set];
  if (number <= node.least) return make({number, kNone, set});
  const std::uint64_t key = operands_key(set, number);
  if (const auto found = additions_.find(key); found != additions_.end()) return found->second;
  const Set result = make({node.least, add_to_each(node.without, number), add_to_each(node.with, number)});
  additions_.emplace(key, result);
  return result;
}

BagSets::Set BagSets::unite(Set one, Set other) {
  if (one == kNone || one == other) return other;
  if (other == kNone) return one;
  if (std::pair(nodes_[other].least, other.value) < std::pair(nodes_[one].least, one.value)) std::swap(one, other);
  const std::uint64_t key = operands_key(one, other);
  if (const auto found = unions_.find(key); found != unions_.end()) return found->second;
  const Node first = nodes_[one];
  const Node second = nodes_[other];
  const Set result = first.least < second.least
                         ? make({first.least, unite(first.without, other), first.with})
                         : make({first.least, unite(first.without, second.without), unite(first.with, second.with)});
  unions_.emplace(key, result);
  return result;
}

Count BagSets::size(Set set) const {
  std::vector<Count> sizes{0, 1};
  sizes.reserve(set + 1);
  for (std::size_t index = 2; index <= set; ++index)
    sizes.push_back(sizes[nodes_[index].without] + sizes[nodes_[index].with]);
  return sizes[set];
}

void BagSets::for_each(Set set, const std::function<bool(std::span<const std::uint32_t>)>& visit) const {
  std::vector<std::uint32_t> bag;
  const std::function<bool(Set)> walk = [&](Set rest) {
    for (; rest > kEmptyBag; rest = nodes_[rest].without) {
      bag.push_back(nodes_[rest].least);
      if (!walk(nodes_[rest].with)) return false;
      bag.pop_back();
    }
    return rest == kNone || visit(bag);
  };
  walk(set);
}

}  // namespace pips
