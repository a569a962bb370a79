#include "tools/lib/hints/proof_graph.h"

#include <utility>

namespace pips {
namespace {

constexpr int kPremiseWords = 3;    // For recalling an earlier fact.
constexpr int kWholeNeedWords = 4;  // Saved where no second step is needed for a word.

}  // namespace

int ProofGraph::added_cost(NodeId id) const {
  int cost = 0;
  for (const NodeId other : nodes_[id]->closure) cost += taken_[other] == stamp_ ? 0 : nodes_[other]->words;
  return cost;
}

void ProofGraph::take(NodeId id, Node& node) {
  for (const NodeId other : nodes_[id]->closure) {
    if (std::exchange(taken_[other], stamp_) == stamp_) continue;
    node.closure.push_back(other);
    node.cost += nodes_[other]->words;
  }
}

void ProofGraph::list_offers(const BitList& needs) {
  offers_.clear();
  left_.clear();
  for (const Bits& bits : needs) {
    for (std::uint32_t at = newest_[bits.word]; at != kNone; at = clearings_[at].older)
      if (const Clearing& clearing = clearings_[at]; (clearing.mask & bits.mask) != 0)
        offers_.push_back({at, clearing.node, static_cast<std::uint32_t>(left_.size()), clearing.mask, clearing.first});
    left_.push_back(bits.mask);
  }
}

// Greedy set cover. The bit that was cleared last has the dearest proof, which the others may then share.
std::optional<NodeId> ProofGraph::next_support() {
  for (const Offer& offer : offers_)
    left_[offer.need] &= taken_[offer.node] == stamp_ ? ~offer.mask : ~std::uint64_t{0};
  std::erase_if(offers_, [&](const Offer& offer) { return (offer.mask & left_[offer.need]) == 0; });
  const Offer* last = nullptr;
  for (const Offer& offer : offers_)
    if ((offer.first & left_[offer.need]) != 0 && (last == nullptr || offer.clearing > last->clearing)) last = &offer;
  if (last == nullptr) return std::nullopt;
  const std::uint64_t left = left_[last->need];
  const std::uint64_t wanted = bit(std::countr_zero(last->first & left));
  NodeId best = last->node;
  int least = INT32_MAX;
  for (const Offer& offer : offers_) {
    if (offer.need != last->need || (offer.mask & wanted) == 0) continue;
    const int cost = added_cost(offer.node) - ((left & ~offer.mask) == 0 ? kWholeNeedWords : 0);
    if (cost > least) continue;
    least = cost;
    best = offer.node;
  }
  return best;
}

std::optional<NodeId> ProofGraph::add(Node node, int bound) {
  ++stamp_;
  node.cost = node.words;
  node.closure.reserve(16);
  for (const NodeId id : node.after) take(id, node);
  list_offers(node.needs);
  while (node.cost < bound) {
    const std::optional<NodeId> support = next_support();
    if (!support) break;
    take(*support, node);
    const int recall =
        nodes_[*support]->role == Role::visible || node.step.type == Step::Type::lone_cell ? 0 : kPremiseWords;
    node.words += recall;
    node.cost += recall;
  }
  if (node.cost >= bound) return std::nullopt;
  node.closure.push_back(size());
  nodes_.push_back(std::make_unique<Node>(std::move(node)));
  taken_.resize(size());
  return size() - 1;
}

const BitList& ProofGraph::effects_of(NodeId id) {
  Node& node = *nodes_[id];
  if (node.effects.empty()) {
    node.effects.reserve(16);
    for (const Fact& fact : node.step.facts) knowledge_.add_effects(node.effects, fact);
    normalize(node.effects);
  }
  return node.effects;
}

bool ProofGraph::is_news(NodeId id) { return knowledge_.has_any(effects_of(id)); }

unsigned ProofGraph::apply(NodeId id) {
  unsigned changed = 0;
  for (const Bits& bits : effects_of(id)) {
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
    for (const NodeId id : nodes_[*kept]->closure)
      if (id >= checkpoint.nodes) survivors.push_back(id);
  std::ranges::sort(survivors);
  const auto renumber = [&](NodeId& id) {
    if (id >= checkpoint.nodes) id = checkpoint.nodes + (std::ranges::lower_bound(survivors, id) - survivors.begin());
  };
  for (std::size_t index = 0; index < survivors.size(); ++index) {
    std::swap(nodes_[checkpoint.nodes + index], nodes_[survivors[index]]);
    Node& node = *nodes_[checkpoint.nodes + index];
    std::ranges::for_each(node.closure, renumber);
    std::ranges::for_each(node.after, renumber);
  }
  nodes_.resize(checkpoint.nodes + survivors.size());
  if (kept) renumber(*kept);
  return kept;
}

}  // namespace pips
