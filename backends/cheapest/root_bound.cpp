#include "backends/cheapest/root_bound.h"

#include "backends/cheapest/lagrangian.h"

namespace pips::cheapest {
namespace {

// A negative reduced cost is a penalty for leaving an option out, which a search that only takes options never pays.
// Lowering the prices of its items turns that into penalties on its rivals, and the bound does not fall.
std::vector<double> without_negative_costs(const Survey& survey, const LinearSystem& system,
                                           const PartialSolution& left, std::span<const double> costs,
                                           std::span<const double> prices) {
  std::vector<double> lowered(prices.begin(), prices.end());
  const auto is_required = [&](LinearSystem::Term term) {
    return survey.item(system.items[term.index]).kind == ItemKind::required;
  };
  for (const Word option : left.live()) {
    const std::span<const LinearSystem::Term> terms = system.of_option[option];
    double reduced = costs[option];
    for (const auto [constraint, coefficient] : terms) reduced -= lowered[constraint] * coefficient;
    if (!(reduced < 0)) continue;
    const auto sharers = static_cast<double>(std::ranges::count_if(terms, is_required));
    for (const LinearSystem::Term term : terms)
      if (is_required(term)) lowered[term.index] += reduced / sharers;
  }
  return lowered;
}

}  // namespace

RootBound root_bound(const Survey& survey, const LinearSystem& system, const PartialSolution& left,
                     std::span<const double> costs, std::span<const double> prices) {
  const std::vector<double> lowered = without_negative_costs(survey, system, left, costs, prices);
  std::vector<double> reduced(costs.size());
  const std::size_t ids = survey.cover().option_id_count();
  RootBound root{lagrangian_bound(system, left, costs, lowered, reduced), std::vector<double>(ids, HUGE_VAL),
                 std::vector<double>(ids), std::vector<double>(survey.item_count())};
  for (const Word option : left.taken()) {
    root.penalties[survey.origin(option)] = 0;
    root.if_left_out[survey.origin(option)] = HUGE_VAL;
  }
  for (const Word option : left.live()) {
    root.penalties[survey.origin(option)] = std::max(reduced[option], 0.0);
    root.if_left_out[survey.origin(option)] = std::max(-reduced[option], 0.0);
  }
  for (std::size_t constraint = 0; constraint < lowered.size(); ++constraint)
    if (const Word item = system.items[constraint]; survey.item(item).kind == ItemKind::optional)
      root.if_unused[item] = std::max(-lowered[constraint], 0.0);
  return root;
}

}  // namespace pips::cheapest
