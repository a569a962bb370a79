#include "backends/cheapest/lagrangian.h"

#include <cmath>
#include <limits>

namespace pips::cheapest {

double lagrangian_bound(const LinearSystem& system, const PartialSolution& left, std::span<const double> costs,
                        std::span<const double> prices, std::span<double> reduced) {
  constexpr double kRounding = std::numeric_limits<double>::epsilon();
  double sum = 0;
  double magnitude = 0;
  double terms = 4;
  const auto add = [&](double term) {
    sum += term;
    magnitude += std::abs(term);
    ++terms;
  };
  const auto reduced_cost = [&](Word option) {
    double cost = costs.empty() ? 0 : costs[option];
    double size = std::abs(cost);
    const std::span<const LinearSystem::Term> own = system.of_option[option];
    for (const auto [constraint, coefficient] : own) {
      cost -= prices[constraint] * coefficient;
      size += std::abs(prices[constraint] * coefficient);
    }
    return cost - size * kRounding * static_cast<double>(own.size() + 2);
  };

  for (std::size_t constraint = 0; constraint < prices.size(); ++constraint) {
    const auto [low, high] = system.ranges[constraint];
    if (prices[constraint] != 0) add(prices[constraint] * (prices[constraint] > 0 ? low : high));
  }
  for (const Word option : left.taken()) add(reduced_cost(option));
  for (const Word option : left.live()) {
    const double cost = reduced_cost(option);
    if (!reduced.empty()) reduced[option] = cost;
    if (!(cost >= 0)) add(cost);
  }
  const double bound = sum - magnitude * kRounding * terms;
  return std::isfinite(bound) ? bound : -HUGE_VAL;
}

std::vector<double> greedy_prices(const LinearSystem& system, std::vector<double> costs) {
  std::vector<double> prices(system.ranges.size());
  for (std::size_t constraint = 0; constraint < prices.size(); ++constraint) {
    double least = HUGE_VAL;
    for (const auto [option, coefficient] : system.of_constraint[constraint])
      least = std::min(least, costs[option] / coefficient);
    if (least > 0 && system.ranges[constraint].low == 0) continue;
    prices[constraint] = least;
    for (const auto [option, coefficient] : system.of_constraint[constraint]) costs[option] -= least * coefficient;
  }
  return prices;
}

}  // namespace pips::cheapest
