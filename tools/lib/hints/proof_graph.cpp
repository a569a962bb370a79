#include "tools/lib/hints/proof_graph.h"

#include <utility>

namespace pips {
namespace {

constexpr int kPremiseWords = 2;  // For recalling an earlier fact.

}  // namespace

int ProofGraph::added_cost(NodeId id) const {
  int cost = 0;
  for (const NodeId other : nodes_[id].closure) cost += taken_[other] == stamp_ ? 0 : nodes_[other].words;
  return cost;
}

void ProofGraph::take(NodeId id, Node& node) {
  for (const NodeId other : nodes_[id].closure) {
    if (std::exchange(taken_[other], stamp_) == stamp_) continue;
    node.closure.push_back(other);
    node.cost += nodes_[other].words;
  }
}

// Greedy set cover. The bit that was cleared last has the dearest proof, which the others may then share.
std::optional<NodeId> ProofGraph::next_support(BitList& left) const {
  std::uint32_t last = 0;
  const Bits* hardest = nullptr;
  for (Bits& bits : left) {
    if (bits.mask == 0) continue;
    for (std::uint32_t at = newest_[bits.word]; at != kNone; at = clearings_[at].older)
      if (taken_[clearings_[at].node] == stamp_) bits.mask &= ~clearings_[at].mask;
    for (std::uint32_t at = newest_[bits.word]; at != kNone && (hardest == nullptr || at > last);
         at = clearings_[at].older) {
      if ((clearings_[at].first & bits.mask) == 0) continue;
      last = at;
      hardest = &bits;
    }
  }
  if (hardest == nullptr) return std::nullopt;
  const std::uint64_t wanted = bit(std::countr_zero(clearings_[last].first & hardest->mask));
  NodeId best = clearings_[last].node;
  int least = INT32_MAX;
  for (std::uint32_t at = newest_[hardest->word]; at != kNone && at >= last; at = clearings_[at].older) {
    const Clearing& clearing = clearings_[at];
    if ((clearing.mask & wanted) == 0) continue;
    const int cost = added_cost(clearing.node) - ((hardest->mask & ~clearing.mask) == 0 ? 4 : 0);
    if (cost > least) continue;
    least = cost;
    best = clearing.node;
  }
  return best;
}

std::optional<NodeId> ProofGraph::add(Node node, int bound) {
  ++stamp_;
  node.cost = node.words;
  for (const NodeId id : node.after) take(id, node);
  BitList left = node.needs;
  while (node.cost < bound) {
    const std::optional<NodeId> support = next_support(left);
    if (!support) break;
    take(*support, node);
    const int recall =
        nodes_[*support].role == Role::visible || node.step.type == Step::Type::lone_cell ? 0 : kPremiseWords;
    node.words += recall;
    node.cost += recall;
  }
  if (node.cost >= bound) return std::nullopt;
  node.closure.push_back(size());
  nodes_.push_back(std::move(node));
  taken_.resize(size());
  return size() - 1;
}

unsigned ProofGraph::apply(NodeId id) {
  Node& node = nodes_[id];
  if (node.effects.empty()) {
    for (const Fact& fact : node.step.facts) knowledge_.add_effects(node.effects, fact);
    normalize(node.effects);
  }
  unsigned changed = 0;
  for (const Bits& bits : node.effects) {
    const std::uint64_t first = knowledge_.clear(bits);
    changed |= first != 0 ? knowledge_.part_of(bits.word) : 0;
    clearings_.push_back({id, bits.word, std::exchange(newest_[bits.word], clearings_.size()), bits.mask, first});
  }
  return changed;
}

std::optional<NodeId> ProofGraph::roll_back(Checkpoint checkpoint, std::optional<NodeId> kept) {
  for (; clearings_.size() > checkpoint.clearings; clearings_.pop_back())
    newest_[clearings_.back().word] = clearings_.back().older;
  std::vector<NodeId> survivors;
  if (kept)
    for (const NodeId id : nodes_[*kept].closure)
      if (id >= checkpoint.nodes) survivors.push_back(id);
  std::ranges::sort(survivors);
  const auto renumber = [&](NodeId& id) {
    if (id >= checkpoint.nodes) id = checkpoint.nodes + (std::ranges::lower_bound(survivors, id) - survivors.begin());
  };
  for (std::size_t index = 0; index < survivors.size(); ++index) {
    Node& node = nodes_[checkpoint.nodes + index];
    if (checkpoint.nodes + index != survivors[index]) node = std::move(nodes_[survivors[index]]);
    std::ranges::for_each(node.closure, renumber);
    std::ranges::for_each(node.after, renumber);
  }
  nodes_.erase(nodes_.begin() + checkpoint.nodes + survivors.size(), nodes_.end());
  if (kept) renumber(*kept);
  return kept;
}

}  // namespace pips
