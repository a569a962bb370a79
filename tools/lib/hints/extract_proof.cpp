#include <map>
#include <utility>

#include "tools/lib/hints/proof_graph.h"

namespace pips {
namespace {

// Clears from `left` what `cleared` has, and returns how many bits that was. Both are in order.
int subtract(BitList& left, const BitList& cleared) {
  int count = 0;
  auto other = cleared.begin();
  for (Bits& bits : left) {
    while (other != cleared.end() && other->word < bits.word) ++other;
    if (other == cleared.end()) break;
    if (other->word != bits.word) continue;
    count += std::popcount(bits.mask & other->mask);
    bits.mask &= ~other->mask;
  }
  return count;
}

bool is_clear(const BitList& left) {
  return std::ranges::all_of(left, [](const Bits& bits) { return bits.mask == 0; });
}

// The search picked each step's premises by themselves. With the whole proof in view, some steps can go, and of the
// facts that a step gives only those are kept that a later one uses.
class Extractor {
 public:
  Extractor(const ProofGraph& graph, const Knowledge& knowledge, NodeId goal)
      : graph_(graph), knowledge_(knowledge), goal_(goal), members_(graph[goal].closure) {
    std::ranges::sort(members_);
    drop_spare_steps();
    for (const NodeId id : members_) entries_[id].used.resize(graph[id].step.facts.size());
    entries_[goal].reached = true;
    entries_[goal].used.flip();
    for (std::size_t index = members_.size(); index-- > 0;)
      if (entries_[members_[index]].reached) choose_premises(members_[index]);
  }

  Proof write(int& cost) {
    cost = 0;
    write_after_premises(goal_, cost);
    return std::move(proof_);
  }

 private:
  using Role = ProofGraph::Role;

  struct Entry {
    bool reached = false;
    bool written = false;
    std::vector<bool> used;  // By fact.
    std::vector<NodeId> supports;
    std::vector<Fact> premises;
  };

  bool may_rest_on(NodeId id, NodeId support) const {
    return support < id && (graph_[support].scope == 0 || graph_[support].scope == graph_[id].scope);
  }

  bool is_met(NodeId id, const std::vector<NodeId>& supports) const {
    BitList left = graph_[id].needs;
    for (const NodeId support : supports)
      if (may_rest_on(id, support)) subtract(left, graph_[support].effects);
    return is_clear(left);
  }

  // Later steps first, since dropping one may free those before it.
  void drop_spare_steps() {
    for (std::size_t index = members_.size() - 1; index-- > 0;) {
      const NodeId spare = members_[index];
      if (graph_[spare].step.type == Step::Type::assumed && graph_[spare].role == Role::told &&
          std::ranges::any_of(members_,
                              [&](NodeId id) { return id != spare && graph_[id].scope == graph_[spare].scope; }))
        continue;
      std::vector<NodeId> rest = members_;
      rest.erase(rest.begin() + index);
      if (std::all_of(rest.begin() + index, rest.end(),
                      [&](NodeId id) { return std::ranges::count(graph_[id].after, spare) == 0 && is_met(id, rest); }))
        members_ = std::move(rest);
    }
  }

  // What the fact of a support clears, or the support as a whole if it has no facts.
  struct Offer {
    NodeId node;
    std::optional<std::size_t> fact;
    BitList effects;
  };

  std::vector<Offer> offers_to(NodeId id) const {
    std::vector<Offer> offers;
    for (const NodeId support : members_) {
      BitList left = graph_[id].needs;
      if (!may_rest_on(id, support) || subtract(left, graph_[support].effects) == 0) continue;
      const std::vector<Fact>& facts = graph_[support].step.facts;
      if (facts.empty()) offers.push_back({support, std::nullopt, graph_[support].effects});
      for (std::size_t index = 0; index < facts.size(); ++index) {
        Offer offer{support, index, {}};
        knowledge_.add_effects(offer.effects, facts[index]);
        normalize(offer.effects);
        left = graph_[id].needs;
        if (subtract(left, offer.effects) > 0) offers.push_back(std::move(offer));
      }
    }
    return offers;
  }

  void choose_premises(NodeId id) {
    std::vector<Offer> offers = offers_to(id);
    // Those that would add something to say are the first to be tried without.
    std::ranges::stable_sort(offers, {}, [&](const Offer& offer) {
      return !offer.fact ? 2 : entries_[offer.node].used[*offer.fact] ? 1 : 0;
    });
    for (std::size_t index = 0; index < offers.size();) {
      BitList left = graph_[id].needs;
      for (const Offer& offer : offers)
        if (&offer != &offers[index]) subtract(left, offer.effects);
      if (is_clear(left)) {
        offers.erase(offers.begin() + index);
      } else {
        ++index;
      }
    }
    for (const Offer& offer : offers) {
      rest_on(id, offer.node);
      if (offer.fact) use(id, offer.node, *offer.fact);
      if (offer.fact) continue;
      for (const NodeId ghost : graph_[offer.node].after) use(id, ghost, 0);
    }
    for (const NodeId support : graph_[id].after) {
      rest_on(id, support);
      entries_[support].used[0] = true;
    }
  }

  void rest_on(NodeId id, NodeId support) {
    entries_[support].reached = true;
    entries_[id].supports.push_back(support);
  }

  void use(NodeId id, NodeId support, std::size_t fact) {
    entries_[support].used[fact] = true;
    const Fact& premise = graph_[support].step.facts[fact];
    if (std::ranges::count(entries_[id].premises, premise) == 0) entries_[id].premises.push_back(premise);
  }

  // What a case rests on outside itself comes before its assumption.
  void write_outside_of(NodeId scope, int& cost) {
    for (const NodeId id : members_)
      if (graph_[id].scope == scope && entries_[id].reached)
        for (const NodeId support : entries_[id].supports)
          if (graph_[support].scope == 0) write_after_premises(support, cost);
  }

  void write_after_premises(NodeId id, int& cost) {
    Entry& entry = entries_[id];
    if (std::exchange(entry.written, true)) return;
    const ProofGraph::Node& node = graph_[id];
    if (node.role == Role::told && node.step.type == Step::Type::refuted) {
      write_outside_of(graph_[node.after[0]].scope, cost);
      write_after_premises(node.after[0], cost);
    }
    // The longest thread first, so that few facts wait long to be used.
    std::ranges::stable_sort(entry.supports, std::greater{}, [&](NodeId support) { return graph_[support].cost; });
    for (const NodeId support : entry.supports) write_after_premises(support, cost);
    if (node.role != Role::told) return;
    cost += node.words;
    Step& step = proof_.emplace_back(Step{.type = node.step.type,
                                          .technique = node.step.technique,
                                          .premises = entry.premises,
                                          .cell = node.step.cell,
                                          .kind = node.step.kind,
                                          .in_case = node.scope != 0});
    for (std::size_t index = 0; index < entry.used.size(); ++index) {
      if (!entry.used[index]) continue;
      step.facts.push_back(node.step.facts[index]);
      if (!node.step.arguments.empty()) step.arguments.push_back(node.step.arguments[index]);
    }
  }

  const ProofGraph& graph_;
  const Knowledge& knowledge_;
  NodeId goal_;
  std::vector<NodeId> members_;
  std::map<NodeId, Entry> entries_;
  Proof proof_;
};

}  // namespace

Proof extract_proof(const ProofGraph& graph, const Knowledge& knowledge, NodeId goal, int& cost) {
  return Extractor(graph, knowledge, goal).write(cost);
}

}  // namespace pips
