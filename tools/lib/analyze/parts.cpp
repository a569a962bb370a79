#include "tools/lib/analyze/parts.h"

namespace pips {
namespace {

struct PartSplitter {
  const Labels& labels;
  const Budget& budget;
  const std::function<bool(const Cover&, bool)>& attempt;
  std::vector<Labels::Demand> demands{};

  // The labels before `next` are settled.
  void cover_part(std::size_t next) {
    if (demands.empty() ? attempt(labels.whole(), false) : attempt(labels.narrowed(demands), false)) return;
    for (; next < labels.ids().count; ++next) {
      const std::vector<Labels::Demand> choices = possible_demands(Labels::LabelId(next));
      if (choices.size() == 1) continue;
      for (const Labels::Demand choice : choices) {
        demands.push_back(choice);
        cover_part(next + 1);
        demands.pop_back();
      }
      return;
    }
    if (next > 0) attempt(labels.narrowed(demands), true);  // With no label there is no option, and no solution.
  }

  std::vector<Labels::Demand> possible_demands(Labels::LabelId label) {
    std::vector<Labels::Demand> possible;
    for (int times = labels.most_times(label); times >= 0; --times) {
      demands.push_back({label, times});
      if (first_solution(labels.narrowed(demands), budget)) possible.push_back(demands.back());
      demands.pop_back();
    }
    return possible;
  }
};

}  // namespace

void split_until_done(const Labels& labels, const Budget& budget,
                      const std::function<bool(const Cover&, bool)>& attempt) {
  PartSplitter{labels, budget, attempt}.cover_part(0);
}

void for_each_diagram(const Module& module, const Budget& budget, const std::function<void(const Diagram&)>& visit) {
  split_until_done(Labels(module, Grouping::grids), budget, [&](const Cover& part, bool one_grid) {
    const std::optional<Diagram> diagram = diagram_within(part, budget, one_grid ? SIZE_MAX : budget.memory);
    if (diagram && diagram->count() > 0) visit(*diagram);
    return diagram.has_value();
  });
}

}  // namespace pips
