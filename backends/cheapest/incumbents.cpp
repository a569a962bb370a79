#include "backends/cheapest/incumbents.h"

#include <numeric>
#include <queue>

namespace pips::cheapest {

Incumbents::Incumbents(std::span<const std::int64_t> costs, std::int64_t ceiling, std::uint64_t limit)
    : costs_(costs), limit_(limit) {
  std::int64_t dearest = 0;
  for (const std::int64_t cost : costs) {
    if (unit_ != 1) unit_ = std::gcd(unit_, cost);
    dearest += std::max<std::int64_t>(cost, 0);
  }
  unit_ = std::max<std::int64_t>(unit_, 1);
  ceiling_ = std::min(ceiling, dearest);
}

void Incumbents::offer(std::vector<OptionId> solution) {
  ++offers_;
  std::int64_t cost = 0;
  for (const OptionId option : solution) cost += costs_[option];
  if (cost > ceiling_) return;
  std::ranges::sort(solution);
  best_.insert({cost, std::move(solution)});
  if (best_.size() > limit_) best_.erase(std::prev(best_.end()));
  if (best_.size() < limit_) return;
  if (__builtin_sub_overflow(best_.rbegin()->cost, unit_, &ceiling_)) ceiling_ = best_.rbegin()->cost - 1;
}

// Each path follows the cheapest arcs from where it leaves an earlier one, so paths come in the order of their costs.
bool Incumbents::offer_all(const Diagram& diagram, const StopCondition& stop) {
  if (diagram.root() == Diagram::kReject) return true;
  std::vector<std::int64_t> below(diagram.node_count());
  const auto cost_by = [&](Diagram::Arc arc) { return cost_of(arc.option) + below[arc.next]; };
  for (std::size_t node = Diagram::kAccept + 1; node < below.size(); ++node) {
    below[node] = INT64_MAX;
    for (const Diagram::Arc arc : diagram.arcs(Diagram::NodeId(node)))
      below[node] = std::min(below[node], cost_by(arc));
  }

  struct Link {
    OptionId option;
    std::size_t before;
  };
  struct Sidetrack {
    std::int64_t cost;
    std::size_t trail;
    Diagram::Arc arc;
  };
  const auto dearer = [](const Sidetrack& one, const Sidetrack& other) { return one.cost > other.cost; };
  std::vector<Link> links{{Diagram::kNoOption, 0}};
  std::priority_queue<Sidetrack, std::vector<Sidetrack>, decltype(dearer)> sidetracks;
  sidetracks.push({below[diagram.root()], 0, {Diagram::kNoOption, diagram.root()}});
  while (!sidetracks.empty() && sidetracks.top().cost <= ceiling_) {
    if (links.size() > 1 && stop.reached()) return false;
    auto [cost, trail, arc] = sidetracks.top();
    sidetracks.pop();
    for (;;) {
      if (arc.option != Diagram::kNoOption) {
        links.push_back({arc.option, trail});
        trail = links.size() - 1;
      }
      if (arc.next == Diagram::kAccept) break;
      const std::span<const Diagram::Arc> arcs = diagram.arcs(arc.next);
      const Diagram::Arc& cheapest = *std::ranges::min_element(arcs, {}, cost_by);
      for (const Diagram::Arc& other : arcs)
        if (const std::int64_t total = cost - cost_by(cheapest) + cost_by(other);
            &other != &cheapest && total <= ceiling_)
          sidetracks.push({total, trail, other});
      arc = cheapest;
    }
    std::vector<OptionId> solution;
    for (; trail != 0; trail = links[trail].before) solution.push_back(links[trail].option);
    offer(std::move(solution));
  }
  return true;
}

std::vector<CostedSolution> Incumbents::take() {
  std::vector<CostedSolution> best;
  while (!best_.empty()) best.push_back(std::move(best_.extract(best_.begin()).value()));
  return best;
}

}  // namespace pips::cheapest
