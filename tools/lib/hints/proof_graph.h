#pragma once

#include <memory>
#include <vector>

#include "tools/lib/hints/deduction.h"

namespace pips {

using NodeId = std::uint32_t;

// The steps that a search has met, and what each rests on. A step's cost is that of reading it with everything that it
// rests on, each once. Steps rest only on steps with lower numbers.
class ProofGraph {
 public:
  enum class Role : std::uint8_t {
    told,
    known,    // From an earlier hint.
    visible,  // Plain to see once the dominoes that it rests on are laid.
  };

  struct Node {
    Step step;
    BitList needs;
    int words;  // Its own cost.
    Role role = Role::told;
    std::vector<NodeId> after{};  // What it rests on besides its needs.
    NodeId scope = 0;             // In a case: one more than the number of its assumption.
    BitList effects{};
    std::vector<NodeId> closure{};  // Itself, and all that it rests on.
    int cost = 0;
  };

  explicit ProofGraph(Knowledge& knowledge) : knowledge_(knowledge), newest_(knowledge.size(), kNone) {}

  Node& operator[](NodeId id) { return *nodes_[id]; }
  const Node& operator[](NodeId id) const { return *nodes_[id]; }
  NodeId size() const { return nodes_.size(); }

  // Picks cheap steps among those applied to clear its needs. Nothing if it would cost `bound` or more.
  std::optional<NodeId> add(Node node, int bound);
  // Whether it would clear a bit that is still set.
  bool is_news(NodeId id);
  // Clears its effects, and lets later steps rest on it. Returns the Knowledge::Parts that changed.
  unsigned apply(NodeId id);

  struct Checkpoint {
    NodeId nodes;
    std::size_t clearings;
  };
  Checkpoint checkpoint() const { return {size(), clearings_.size()}; }
  // Forgets the steps that were added since, but for `kept` and what it rests on, and returns its new number. No step
  // that was applied since stays so.
  std::optional<NodeId> roll_back(Checkpoint checkpoint, std::optional<NodeId> kept);

 private:
  static constexpr std::uint32_t kNone = UINT32_MAX;

  // One of a list, newest first, of the applied steps that clear bits of a word.
  struct Clearing {
    NodeId node;
    std::uint32_t word;
    std::uint32_t older;
    std::uint64_t mask;
    std::uint64_t first;  // The bits that no older one clears.
  };

  // A clearing that bears on one of the needs in hand.
  struct Offer {
    std::uint32_t clearing;
    NodeId node;
    std::uint32_t need;
    std::uint64_t mask;
    std::uint64_t first;
  };

  int added_cost(NodeId id) const;
  void take(NodeId id, Node& node);
  const BitList& effects_of(NodeId id);
  void list_offers(const BitList& needs);
  std::optional<NodeId> next_support();

  Knowledge& knowledge_;
  std::vector<std::unique_ptr<Node>> nodes_;
  std::vector<Clearing> clearings_;
  std::vector<std::uint32_t> newest_;  // By word.
  std::vector<std::uint32_t> taken_;   // By node: the last `add` that came to rest on it.
  std::uint32_t stamp_ = 0;
  std::vector<Offer> offers_;
  std::vector<std::uint64_t> left_;  // By need.
};

// The steps that the goal cannot do without, each after its premises and near them. Also gives their cost.
Proof extract_proof(const ProofGraph& graph, const Knowledge& knowledge, NodeId goal, int& cost);

}  // namespace pips
