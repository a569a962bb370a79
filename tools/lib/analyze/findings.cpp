#include "tools/lib/analyze/findings.h"

namespace pips {

Findings investigate(const Instance& instance, const Pipeline& pipeline, std::size_t tree_nodes,
                     double timing_microseconds, const Budget& budget) {
  const auto share = [&](int percent_of_rest) {
    const auto& deadline = budget.stop.deadline;
    return budget.within(deadline ? (*deadline - Clock::now()) / 100 * percent_of_rest : std::chrono::seconds(2));
  };
  Findings found{
      trace_passes(module_of(instance), pipeline, {.reasons = true, .timing_microseconds = timing_microseconds})};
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
