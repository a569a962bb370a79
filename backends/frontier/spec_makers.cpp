#include "backends/frontier/spec_makers.h"

#include "backends/frontier/fixed_order.h"
#include "backends/frontier/propagating.h"

namespace pips::frontier {

Planner planner_after(Problem& problem, Work work) {
  constexpr int kMostRounds = 12;  // The beam has stopped widening by then.
  Planner planner(problem);
  for (int round = 0;
       round < kMostRounds && planner.spent() + planner.next_work() < work && !problem.request.stop.reached(); ++round)
    planner.improve();
  return planner;
}

SpecMaker fixed_order_maker(Problem& problem, const StaticOrder& order) {
  const Fields fields(problem.survey, problem.incidence(), order);
  const std::size_t bytes = problem.survey.option_count() * fields.row_words * 2 * sizeof(StepTables::Effect);
  if (fields.hopeless || fields.row_words > kMostRowWords ||
      bytes * (problem.request.threads + 1) > problem.request.memory)
    return {};
  return [tables = std::make_shared<const StepTables>(problem.survey, order, fields), &problem] {
    return std::make_unique<FixedOrder>(*tables, problem.instructions);
  };
}

SpecMaker propagating_maker(Problem& problem, const StaticOrder* order) {
  const auto packing = std::make_shared<const Packing>(problem.survey);
  if (!packing->fits()) return {};
  const std::vector<Word> items =
      order != nullptr ? required_items_in(*order, *packing, problem.survey) : std::vector<Word>();
  return [packing, items, &problem] { return std::make_unique<Propagating>(*packing, problem.instructions, items); };
}

}  // namespace pips::frontier
