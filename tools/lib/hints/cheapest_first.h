#pragma once

#include <queue>
#include <unordered_set>

#include "tools/lib/hints/proof_graph.h"
#include "tools/lib/hints/proof_search.h"

namespace pips {

// Knuth's generalization of Dijkstra's algorithm, over facts: of all the steps that could come next, it takes the one
// whose whole proof is the cheapest to read, and looks for what that makes possible.
class CheapestFirst {
 public:
  // The candidates' context is used for surveys, which leaves it to be restored.
  CheapestFirst(Candidates& candidates, const ProofRequest& request, int bound);

  // Takes every step that costs less than `limit`, and than the best goal. Returns whether there are more to take.
  bool advance(int limit);
  // Follows an assumption and, if it comes to a contradiction for less than `limit`, makes its opposite a step to take.
  bool try_case(const Fact& assumption, int limit);

  int bound() const { return state_.bound; }
  std::size_t work() const { return work_; }
  // The facts of the steps taken outside cases, in order.
  const std::vector<Fact>& facts() const { return facts_; }
  // Also gives its cost.
  std::optional<Proof> best_proof(int& cost) const;

 private:
  using Queued = std::pair<int, NodeId>;
  static constexpr int kNever = 1 << 28;

  // When a way of arguing last looked, and the cost of the cheapest step that it has not seen.
  struct Watch {
    std::uint32_t since = 0;
    int unseen = 0;
  };

  // What a case changes and gives back.
  struct State {
    Layout layout;  // With the ghosts.
    int bound;
    std::vector<NodeId> goals{};
    std::vector<NodeId> ghosts{};
    std::priority_queue<Queued, std::vector<Queued>, std::greater<>> queue{};
    std::vector<Watch> watches{};  // For observing, and then for each rung.
    NodeId scope = 0;
  };

  bool lays_ghosts() const { return state_.scope != 0 || request_.aim == Aim::contradiction; }
  bool is_goal(const Step& step) const;
  void look_for_steps(int limit);
  void offer(Deduction deduction);
  void take(NodeId id);
  void apply(NodeId id);
  void lay_ghost(NodeId id, const Placement& placement);
  void add_visible(BitList effects, std::vector<NodeId> ghosts);

  Candidates& candidates_;
  const ProofRequest& request_;
  const Layout position_;
  Knowledge knowledge_;
  ProofGraph graph_;
  State state_;
  std::vector<Fact> facts_;
  std::unordered_set<std::uint64_t> offered_;
  std::unordered_set<std::uint64_t> offered_in_case_;
  std::vector<Deduction> found_;
  std::size_t work_ = 0;
};

}  // namespace pips
