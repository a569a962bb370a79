#include "tools/lib/analyze/zdd.h"

#include <queue>

namespace pips {
namespace {

std::uint64_t operands_key(std::uint32_t one, std::uint32_t other) { return std::uint64_t{one} << 32 | other; }

}  // namespace

Zdd::Set Zdd::make(Node node) {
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

Zdd::Set Zdd::terminal(const Count& weight) {
  const auto [place, is_new] = terminals_.try_emplace(weight);
  if (!is_new) return place->second;
  weights_.push_back(weight);
  return place->second = make({kTerminal, kNone, Set(weights_.size() - 1)});
}

Zdd::Set Zdd::add_to_each(Set set, std::uint32_t number) {
  if (set == kNone) return kNone;
  const Node node = nodes_[set];
  if (number <= node.least) return make({number, kNone, set});
  const std::uint64_t key = operands_key(set, number);
  if (const auto found = additions_.find(key); found != additions_.end()) return found->second;
  const Set result = make({node.least, add_to_each(node.without, number), add_to_each(node.with, number)});
  additions_.emplace(key, result);
  return result;
}

Zdd::Set Zdd::unite(Set one, Set other) {
  if (one == kNone || (one == other && !weighted_)) return other;
  if (other == kNone) return one;
  if (std::pair(nodes_[other].least, other.value) < std::pair(nodes_[one].least, one.value)) std::swap(one, other);
  const std::uint64_t key = operands_key(one, other);
  if (const auto found = unions_.find(key); found != unions_.end()) return found->second;
  const Node first = nodes_[one];
  const Node second = nodes_[other];
  const Set result = first.least == kTerminal ? terminal(weights_[first.with] + weights_[second.with])
                     : first.least < second.least
                         ? make({first.least, unite(first.without, other), first.with})
                         : make({first.least, unite(first.without, second.without), unite(first.with, second.with)});
  unions_.emplace(key, result);
  return result;
}

Count Zdd::size(Set set) const {
  std::vector<Count> sizes{0, 1};
  sizes.reserve(set + 1);
  for (std::size_t index = 2; index <= set; ++index) {
    poll_stop(index);
    const Node node = nodes_[index];
    sizes.push_back(node.least == kTerminal ? 1 : sizes[node.without] + sizes[node.with]);
  }
  return sizes[set];
}

// The best member below each node is known, so a best-first search meets no dead end: each path that it takes off the
// queue leads straight to a member, and leaves its side branches on the queue.
void Zdd::for_each(Set set, std::span<const std::uint64_t> costs,
                   const std::function<bool(std::span<const std::uint32_t>, const Rank&)>& visit) const {
  struct Best {
    std::uint32_t weight;  // Its index.
    std::uint64_t cost;
  };
  std::vector<Best> best;
  const auto rank_of = [&](Set rest, std::uint64_t spent) {
    return Rank{weights_[best[rest].weight], best[rest].cost + spent};
  };
  const auto is_best_with = [&](Node node) { return rank_of(node.with, costs[node.least]) < rank_of(node.without, 0); };
  for (const Node node : std::span(nodes_).first(set + 1)) {
    poll_stop(best.size());
    best.push_back(node.least == kTerminal ? Best{node.with, 0}
                   : is_best_with(node)    ? Best{best[node.with].weight, best[node.with].cost + costs[node.least]}
                                           : best[node.without]);
  }

  struct Taken {
    std::uint32_t number;
    std::size_t earlier;  // Paths share their beginnings. 0 ends the list.
  };
  struct Path {
    Set rest;
    std::uint64_t spent;
    std::size_t last;
  };
  std::vector<Taken> taken(1);
  const auto is_later = [&](const Path& one, const Path& other) {
    return rank_of(other.rest, other.spent) < rank_of(one.rest, one.spent);
  };
  std::priority_queue<Path, std::vector<Path>, decltype(is_later)> queue(is_later);
  if (set != kNone) queue.push({set, 0, 0});
  while (!queue.empty()) {
    throw_if_stopped(budget_);
    Path path = queue.top();
    queue.pop();
    for (Node node; (node = nodes_[path.rest]).least != kTerminal;) {
      taken.push_back({node.least, path.last});
      Path side{node.with, path.spent + costs[node.least], taken.size() - 1};
      path.rest = node.without;
      if (is_best_with(node)) std::swap(path, side);
      if (side.rest != kNone) queue.push(side);
    }
    std::vector<std::uint32_t> member;
    for (std::size_t link = path.last; link != 0; link = taken[link].earlier) member.push_back(taken[link].number);
    std::ranges::reverse(member);
    if (!visit(member, rank_of(path.rest, path.spent))) return;
  }
}

}  // namespace pips
