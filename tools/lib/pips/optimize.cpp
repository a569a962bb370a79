#include "pips/optimize.h"

#include "backends/cheapest/cheapest.h"
#include "ir/item_names.h"
#include "ir/open_bounds.h"
#include "ir/redundant_items.h"
#include "ir/support/format.h"
#include "ir/support/text.h"
#include "tools/lib/search/run.h"

namespace pips {
namespace {

// An objective as costs to minimize. Its item would tell apart all states of unequal cost, so where a ceiling on the
// cost says all that its bounds do, the search goes without it.
struct Costs {
  std::vector<std::int64_t> of_option;
  std::int64_t ceiling = INT64_MAX;
  std::optional<ItemId> waived{};
};

// No solution weighs more. Each option shares its weight among those of its other items that take only one.
std::int64_t most_weight(const Cover& cover, ItemId item, std::span<const std::int64_t> weights) {
  const auto takes_one = [&](Entry entry) {
    return entry.item != item && cover.item(entry.item).primary && cover.item(entry.item).high == 1;
  };
  std::vector<std::int64_t> shares(cover.item_count());
  std::int64_t total = 0;
  for (const OptionId option : cover.options()) {
    const std::int64_t sharers = std::ranges::count_if(cover.entries(option), takes_one);
    if (sharers == 0) total += weights[option];
    for (const Entry entry : cover.entries(option))
      if (takes_one(entry))
        shares[entry.item] = std::max(shares[entry.item], (weights[option] + sharers - 1) / sharers);
  }
  for (const std::int64_t share : shares) total += share;
  return total;
}

Costs costs_in(const Module& module, const Objective& objective) {
  const std::optional<ItemId> item = find_item_named(module, objective.item);
  if (!item) throw InputError(format("there is no item {}", in_quotes(objective.item)));
  const Item bounds = module.cover.item(*item);
  if (!bounds.primary)
    throw InputError(format("{} is a secondary item, and has no weights", in_quotes(objective.item)));

  Costs costs{weights_on(module, *item)};
  const bool open = is_open(module, *item);
  if (objective.maximize) {
    if (open || most_weight(module.cover, *item, costs.of_option) <= bounds.high) costs.waived = item;
    costs.ceiling = -bounds.low;
    for (std::int64_t& cost : costs.of_option) cost = -cost;
  } else {
    if (bounds.low == 0) costs.waived = item;
    if (!open) costs.ceiling = bounds.high;
  }
  return costs;
}

}  // namespace

Optimum optimize(const Instance& instance, const Objective& objective, const SearchSettings& settings) {
  if (settings.backend != "auto") throw InputError("an objective has engines of its own, and takes no backend");
  if (objective.limit < 1 || objective.limit > kMostRanked)
    throw InputError(format("with an objective, the limit is from 1 to {}", with_commas(std::to_string(kMostRanked))));
  const std::int64_t sign = objective.maximize ? -1 : 1;
  Optimum optimum;
  const auto work = [&](const Module& module, const Budget& budget) {
    const Clock::time_point start = Clock::now();
    const Costs costs = costs_in(module, objective);
    const std::optional<Cover> lighter = without_redundant_items(module.cover, costs.waived);
    CheapestOutcome outcome = find_cheapest(lighter ? *lighter : module.cover, costs.of_option, costs.ceiling,
                                            {.limit = objective.limit, .stop = budget.stop, .memory = budget.memory});
    Answer answer{static_cast<const Outcome&>(outcome)};
    answer.search_us = microseconds_since(start);
    if (outcome.status == Status::stopped && outcome.best.empty()) throw StoppedSearch(std::move(answer));
    SolutionChecker checker(module);
    for (auto& [cost, options] : outcome.best) {
      Solution places = checker.check(options);
      optimum.best.push_back({std::move(options), std::move(places), sign * cost});
    }
    if (outcome.bound) optimum.bound = std::max<std::int64_t>(sign * *outcome.bound, 0);
    if (optimum.best.empty()) return answer;
    answer.has_solution = true;
    answer.solution = optimum.best[0].options;
    answer.places = optimum.best[0].places;
    return answer;
  };
  static_cast<Answer&>(optimum) = compile_and(instance, pipeline_for(Task::count, settings.passes), settings, work);
  optimum.cancelled = !optimum.proved() && settings.cancel != nullptr && *settings.cancel;
  return optimum;
}

}  // namespace pips
