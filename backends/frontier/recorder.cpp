#include "backends/frontier/recorder.h"

#include <algorithm>

#include "backends/support/lists.h"

namespace pips::frontier {

void Recorder::keep_layer(std::size_t states) {
  Kept& kept = layers_.emplace_back(Kept{{}, all_arcs_ ? arcs_.size() : states + 1, states + 1});
  if (!kept.arcs.extend_to(kept.arc_count + 1)) throw std::bad_alloc();
  if (all_arcs_) {
    std::ranges::copy(arcs_, kept.arcs.data());
  } else {
    kept.arcs[Partition::kSolutions] = {};
    for (const Arc& arc : arcs_) kept.arcs[arc.child] = arc;
  }
  bytes_ += sizeof(Kept) + kept.arc_count * sizeof(Arc) + (all_arcs_ ? states * 2 * sizeof(Limb) : 0);
}

std::vector<OptionId> Recorder::solution(const Spec& spec) const {
  std::vector<OptionId> options;
  Word state = Partition::kSolutions;
  for (std::size_t layer = layers_.size(); layer-- > 0;) {
    const Move move = layers_[layer].arcs[state].move;
    state = move.state;  // It stays kSolutions down to the last layer that has a solution.
    if (state != Partition::kSolutions && spec.option_of(move) != Diagram::kNoOption)
      options.push_back(spec.option_of(move));
  }
  return options;
}

// From the last layer up, so that a state gets a node only if it leads to a solution.
std::optional<Diagram> Recorder::diagram(const Spec& spec, const StopCondition& stop) {
  Diagram diagram;
  std::vector<Diagram::NodeId> below(layers_.empty() ? 2 : layers_.back().states, Diagram::kReject);
  std::vector<Diagram::NodeId> above;
  for (; !layers_.empty(); layers_.pop_back()) {
    if (stop.reached()) return std::nullopt;
    below[Partition::kSolutions] = Diagram::kAccept;
    const std::span<const Arc> arcs(layers_.back().arcs.data(), layers_.back().arc_count);
    above.assign(layers_.size() == 1 ? 2 : layers_[layers_.size() - 2].states, Diagram::kReject);
    const auto by_state = Lists<Diagram::Arc>::gather(above.size(), [&](const auto& add) {
      for (const Arc& arc : arcs)
        if (const Diagram::NodeId next = below[arc.child]; next != Diagram::kReject)
          add(arc.move.state, {spec.option_of(arc.move), next});
    });
    for (std::size_t state = 1; state < above.size(); ++state) {
      const std::span<const Diagram::Arc> own = by_state[state];
      if (own.empty()) continue;
      const bool passes_on = own.size() == 1 && own[0].option == Diagram::kNoOption;
      above[state] = passes_on ? own[0].next : diagram.add_node(own);
    }
    std::swap(above, below);
  }
  diagram.set_root(below[1]);
  return diagram;
}

}  // namespace pips::frontier
