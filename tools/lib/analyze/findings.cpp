#include "tools/lib/analyze/findings.h"

namespace pips {

void average_times(Trace& trace, const Pipeline& pipeline, double microseconds) {
  const Clock::time_point start = Clock::now();
  for (int runs = 2; microseconds_since(start) < microseconds; ++runs) {
    const Trace again = trace_passes(trace.before, pipeline);
    for (std::size_t index = 0; index < trace.steps.size(); ++index)
      trace.steps[index].microseconds += (again.steps.at(index).microseconds - trace.steps[index].microseconds) / runs;
  }
}

Findings investigate(const Instance& instance, const Pipeline& pipeline, std::size_t tree_nodes, const Budget& budget) {
  const auto share = [&](int percent_of_rest) {
    const auto& deadline = budget.stop.deadline;
    return budget.within(deadline ? (*deadline - Clock::now()) / 100 * percent_of_rest : std::chrono::seconds(2));
  };
  Findings found{trace_passes(module_of(instance), pipeline, {.reasons = true})};
  const Module& module = found.trace.after;
  Answer& first = found.first;
  first = even_if_stopped([&] { return run_search(module, {Task::first}, share(70)); });
  found.count =
      first.has_solution ? even_if_stopped([&] { return run_search(module, {Task::count}, share(40)); }) : first;

  const auto tree_of = [&](const Cover& cover) {
    return record_search_tree(cover, tree_nodes, first.solution, share(30).stop);
  };
  found.tree_after = tree_of(module.cover);
  if (found.tree_after.first_solution) {  // Of several solutions, show the one at the end of the marked path.
    first.solution = found.tree_after.options_of_first_solution();
    first.places = SolutionChecker(module).check(first.solution);
    first.has_solution = true;
  }
  found.tree_before = found.trace.changed() ? tree_of(found.trace.before.cover) : found.tree_after;
  return found;
}

}  // namespace pips
