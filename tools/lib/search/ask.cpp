#include "tools/lib/search/ask.h"

#include "frontend/lower.h"
#include "ir/redundant_items.h"

namespace pips {

Module prepared(Module module) {
  run_passes(module, default_pipeline(Task::count));
  return module;
}

Module prepared(Puzzle puzzle) { return prepared(lower(std::move(puzzle))); }

std::optional<Options> first_solution(Searched searched, const Budget& budget) {
  Answer answer = run_search(searched, {Task::first}, {budget.stop, budget.memory});
  return answer.has_solution ? std::optional(std::move(answer.solution)) : std::nullopt;
}

Count count_solutions(Searched searched, const Budget& budget, std::optional<std::uint64_t> limit) {
  return run_search(searched, {Task::count, limit}, budget).count;
}

std::vector<Options> list_solutions(Searched searched, const Budget& budget, std::uint64_t limit) {
  std::vector<Options> solutions;
  const auto keep = [&](std::span<const OptionId> solution, const Solution&) {
    std::ranges::sort(solutions.emplace_back(solution.begin(), solution.end()));
    return true;
  };
  run_search(searched, {Task::enumerate, limit, keep}, {budget.stop, budget.memory});
  return solutions;
}

std::optional<Diagram> diagram_within(const Cover& cover, const Budget& budget, std::size_t memory) {
  const StopScope scope(budget.stop);
  const std::optional<Cover> lighter = without_redundant_items(cover);
  std::optional<Diagram> diagram = compile_diagram(lighter ? *lighter : cover, budget.stop, memory);
  throw_if_stopped(budget);
  return diagram;
}

std::vector<int> grid_of(const Board& board, const Options& solution) {
  std::vector<int> grid(board.cell_count());
  for (const OptionId option : solution) {
    const Placement placement = board.placement(option);
    for (const int side : {0, 1}) grid[placement.cells[side]] = placement.values[side];
  }
  return grid;
}

}  // namespace pips
