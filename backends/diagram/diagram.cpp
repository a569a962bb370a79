#include "backends/diagram/diagram.h"

#include "backends/diagram/walker.h"

namespace pips {

Diagram::NodeId Diagram::add_node(std::span<const Arc> arcs) {
  for (const Arc arc : arcs) arcs_.push_back(arc);
  starts_.push_back(arcs_.size());
  return NodeId(node_count() - 1);
}

void Diagram::set_root(NodeId root, std::size_t option_id_count) {
  root_ = root;
  option_id_count_ = option_id_count;
  paths_.resize(node_count());
  for (std::size_t node = kAccept + 1; node < node_count(); ++node) {
    paths_[node] = 0;
    for (const Arc arc : arcs(NodeId(node))) paths_[node] += paths_[arc.next];
  }
}

std::size_t Diagram::bytes() const {
  // A growing vector briefly holds its old half beside its new whole.
  return 3 * (arcs_.size() * sizeof(Arc) + starts_.size() * sizeof(starts_[0])) + node_count() * sizeof(Count);
}

bool Diagram::enumerate(const Sink& sink) const {
  Walker walker;
  return walker.walk(*this, root_, {}, sink);
}

std::vector<OptionId> Diagram::sample(std::mt19937_64& random) const {
  std::vector<OptionId> options;
  Count rank = Count::random_below(count(), random);
  for (NodeId node = root_; node != kAccept;) {
    const Arc* arc = arcs(node).data();
    for (; rank >= paths_[arc->next]; ++arc) rank -= paths_[arc->next];
    if (arc->option != kNoOption) options.push_back(arc->option);
    node = arc->next;
  }
  return options;
}

// An arc lies on as many solutions as there are paths to it, times paths from it.
std::vector<Count> Diagram::option_counts() const {
  std::vector<Count> counts(option_id_count_);
  std::vector<Count> paths_to(node_count());
  paths_to[root_] = 1;
  for (std::size_t node = root_; node > kAccept; --node) {
    for (const Arc arc : arcs(NodeId(node))) {
      paths_to[arc.next] += paths_to[node];
      if (arc.option != kNoOption) counts[arc.option] += paths_to[node] * paths_[arc.next];
    }
  }
  return counts;
}

}  // namespace pips
