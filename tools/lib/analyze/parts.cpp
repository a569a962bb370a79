#include "tools/lib/analyze/parts.h"

namespace pips {
namespace {

// The part's solutions meet the demands, which settle the labels before `next`.
void cover_part(const Labels& labels, const std::vector<Labels::Demand>& demands, std::size_t next,
                const Budget& budget, const PartAttempt& attempt) {
  if (demands.empty() ? attempt(labels.whole(), false) : attempt(labels.narrowed(demands), false)) return;
  for (; next < labels.ids().count; ++next) {
    const Labels::LabelId label(next);
    std::vector<std::vector<Labels::Demand>> parts;
    for (int times = labels.most_times(label); times >= 0; --times) {
      parts.emplace_back(demands).push_back({label, times});
      if (!first_solution(labels.narrowed(parts.back()), budget)) parts.pop_back();
    }
    if (parts.size() == 1) continue;
    for (const auto& part : parts) cover_part(labels, part, next + 1, budget, attempt);
    return;
  }
  if (next > 0) attempt(labels.narrowed(demands), true);  // With no label there is no option, and no solution.
}

}  // namespace

void split_until_done(const Labels& labels, const Budget& budget, const PartAttempt& attempt) {
  cover_part(labels, {}, 0, budget, attempt);
}

void for_each_diagram(const Module& module, const Budget& budget, const std::function<void(const Diagram&)>& visit) {
  split_until_done(Labels(module, Grouping::grids), budget, [&](const Cover& part, bool one_grid) {
    const std::optional<Diagram> diagram = diagram_within(part, budget, one_grid ? SIZE_MAX : budget.memory);
    if (diagram && diagram->count() > 0) visit(*diagram);
    return diagram.has_value();
  });
}

}  // namespace pips
