#include "tools/lib/search/ask.h"

#include "backends/auto/auto.h"
#include "frontend/lower.h"
#include "passes/pipeline.h"

namespace pips {
namespace {

Outcome search_within(const Cover& cover, Request request, const Budget& budget) {
  throw_if_stopped(budget);  // A short search never looks at the clock.
  request.stop = budget.stop;
  request.memory = budget.memory;
  Outcome outcome = search(cover, request);
  if (outcome.status == Status::stopped) throw Stopped();
  return outcome;
}

}  // namespace

Module prepared(Module module) {
  static const Pipeline pipeline = parse_pipeline("default");
  run_passes(module, pipeline);
  return module;
}

Module prepared(Puzzle puzzle) { return prepared(lower(std::move(puzzle))); }

std::optional<Options> first_solution(const Cover& cover, const Budget& budget) {
  Outcome outcome = search_within(cover, {.task = Task::first}, budget);
  return outcome.status == Status::solved ? std::optional(std::move(outcome.solution)) : std::nullopt;
}

Count count_solutions(const Cover& cover, const Budget& budget, std::optional<std::uint64_t> limit) {
  return search_within(cover, {.task = Task::count, .limit = limit}, budget).count;
}

std::vector<Options> list_solutions(const Cover& cover, const Budget& budget, std::uint64_t limit) {
  std::vector<Options> solutions;
  const auto keep = [&](std::span<const OptionId> solution) {
    std::ranges::sort(solutions.emplace_back(solution.begin(), solution.end()));
    return true;
  };
  search_within(cover, {.task = Task::enumerate, .sink = keep, .limit = limit}, budget);
  return solutions;
}

bool has_one_solution(const Puzzle& puzzle, const Budget& budget) {
  return count_solutions(prepared(puzzle).cover, budget, 2) == 1;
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
