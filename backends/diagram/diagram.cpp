#include "backends/diagram/diagram.h"

#include "backends/diagram/walker.h"

namespace pips {

Diagram::NodeId Diagram::add_node(std::span<const Arc> arcs) {
  arcs_.insert(arcs_.end(), arcs.begin(), arcs.end());
  starts_.push_back(arcs_.size());
  return NodeId(node_count() - 1);
}

void Diagram::count_paths(std::size_t option_id_count) {
  option_id_count_ = option_id_count;
  while (!try_to_count_paths()) limbs_ += (limbs_ + 1) / 2;
}

// False if a count needs more limbs.
bool Diagram::try_to_count_paths() {
  paths_.assign(node_count() * limbs_, 0);
  paths_[kAccept * limbs_] = 1;
  for (std::size_t node = kAccept + 1; node < node_count(); ++node)
    for (const Arc arc : arcs(NodeId(node)))
      if (add_limbs(&paths_[node * limbs_], &paths_[arc.next * limbs_], limbs_) != 0) return false;
  return true;
}

std::size_t Diagram::bytes() const {
  // A growing vector briefly holds its old half beside its new whole.
  return 3 * (arcs_.size() * sizeof(Arc) + starts_.size() * sizeof(starts_[0])) + node_count() * 2 * sizeof(Limb);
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
    for (; rank >= paths_from(arc->next); ++arc) rank -= paths_from(arc->next);
    if (arc->option != kNoOption) options.push_back(arc->option);
    node = arc->next;
  }
  return options;
}

// An arc lies on as many solutions as there are paths to it, times paths from it. None of these numbers is larger
// than the count, so none overflows.
std::vector<Count> Diagram::option_counts() const {
  std::vector<Limb> sums(option_id_count_ * limbs_);
  std::vector<Limb> paths_to(paths_.size());
  paths_to[root_ * limbs_] = 1;
  for (std::size_t node = root_; node > kAccept; --node) {
    const Limb* const to_node = &paths_to[node * limbs_];
    for (const Arc arc : arcs(NodeId(node))) {
      add_limbs(&paths_to[arc.next * limbs_], to_node, limbs_);
      for (std::size_t limb = 0; limb < limbs_ && arc.option != kNoOption; ++limb)
        if (to_node[limb] != 0)
          add_multiple(&sums[arc.option * limbs_ + limb], &paths_[arc.next * limbs_], to_node[limb], limbs_ - limb);
    }
  }
  std::vector<Count> counts;
  for (std::size_t option = 0; option < option_id_count_; ++option)
    counts.push_back(Count::from_limbs({&sums[option * limbs_], limbs_}));
  return counts;
}

}  // namespace pips
