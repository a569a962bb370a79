#pragma once

#include <cstdint>
#include <random>
#include <span>
#include <vector>

#include "backends/search.h"
#include "backends/support/limbs.h"
#include "ir/cover.h"

namespace pips {

// Every solution of a cover, as a graph in which they share their endings. A solution is the options along one path
// from the root to kAccept. Every node but kReject lies on such a path, and arcs lead to lower numbers.
class Diagram {
 public:
  using NodeId = Id<struct NodeTag>;
  static constexpr NodeId kReject{0};
  static constexpr NodeId kAccept{1};

  struct Arc {
    OptionId option;
    NodeId next;
  };

  // In place of an option, on an arc that takes none. It leads to kAccept, or is the last of its node.
  static constexpr OptionId kNoOption{UINT32_MAX};

  NodeId add_node(std::span<const Arc> arcs);
  // Once the nodes are all there. After that it can be walked.
  void set_root(NodeId root) { root_ = root; }
  // Once it has its root, and before it is counted or sampled.
  void count_paths(std::size_t option_id_count);

  NodeId root() const { return root_; }
  std::size_t node_count() const { return starts_.size() - 1; }
  std::span<const Arc> arcs(NodeId node) const {
    return {arcs_.data() + starts_[node], starts_[node + 1] - starts_[node]};
  }
  std::size_t bytes() const;

  Count count() const { return paths_from(root_); }
  // Hands over each solution until the sink says stop, and returns whether it got them all.
  bool enumerate(const Sink& sink) const;
  // Each solution is equally likely. There must be one.
  std::vector<OptionId> sample(std::mt19937_64& random) const;
  // For each option id, the number of solutions that hold it.
  std::vector<Count> option_counts() const;

 private:
  Count paths_from(NodeId node) const { return Count::from_limbs({&paths_[node * limbs_], limbs_}); }
  bool try_to_count_paths();

  std::vector<std::uint32_t> starts_{0, 0, 0};
  std::vector<Arc> arcs_;
  std::vector<Limb> paths_{0, 1};  // From each node to kAccept.
  std::size_t limbs_ = 1;
  NodeId root_ = kReject;
  std::size_t option_id_count_ = 0;
};

// Nothing if the stop condition is reached first, or the diagram outgrows `memory`.
std::optional<Diagram> compile_diagram(const Cover& cover, const StopCondition& stop = {},
                                       std::size_t memory = kDefaultMemory);

}  // namespace pips
