#include "pips/puzzle.h"

#include "frontend/lower.h"
#include "ir/support/format.h"
#include "ir/validate.h"
#include "tools/lib/search/caller_search.h"
#include "tools/render/puzzle_output.h"

namespace pips {
namespace {

std::string_view name_of(PuzzleFormat written_as) { return written_as == PuzzleFormat::json ? "json" : "pips"; }

CallerSearch search_of(const Puzzle& puzzle, Task task, const SearchSettings& settings) {
  validate(puzzle);
  return {lower(puzzle), task, settings};
}

}  // namespace

Puzzle parse_puzzle(std::string_view text, PuzzleFormat written_as, std::string_view level) {
  const Contents contents = read_text(text, find_format(name_of(written_as)), "", level);
  if (contents.instances.size() != 1)
    throw InputError(format("the text holds {} puzzles: give a level that has one", contents.instances.size()));
  return contents.instances.front().need_puzzle();
}

std::string print_puzzle(const Puzzle& puzzle, PuzzleFormat written_as) {
  validate(puzzle);
  return write_puzzle(name_of(written_as), puzzle);
}

std::optional<Solution> solve(const Puzzle& puzzle, const SearchSettings& settings) {
  Answer answer = search_of(puzzle, Task::first, settings).run();
  return answer.has_solution ? std::optional(std::move(answer.solution)) : std::nullopt;
}

Count count_solutions(const Puzzle& puzzle, const SearchSettings& settings) {
  return search_of(puzzle, Task::count, settings).run().outcome.count;
}

void for_each_solution(const Puzzle& puzzle, const std::function<bool(const Solution&)>& visit,
                       const SearchSettings& settings) {
  const CallerSearch search = search_of(puzzle, Task::enumerate, settings);
  SolutionChecker checker(search.module());
  search.run([&](std::span<const OptionId> options) { return visit(checker.check(options)); });
}

std::optional<std::string> find_fault(const Puzzle& puzzle, const Solution& solution) {
  validate(puzzle);
  for (const CellPair& cells : solution)
    for (const Cell cell : cells)
      if (!is_within_limits(cell)) return format("a domino lies on [{}, {}], far off the board", cell.row, cell.column);
  return Checker(puzzle).fault_in(solution);
}

}  // namespace pips
