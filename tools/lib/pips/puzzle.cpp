#include "pips/puzzle.h"

#include "frontend/placement.h"
#include "frontend/puzzle_file.h"
#include "ir/checker.h"
#include "ir/support/format.h"
#include "ir/validate.h"
#include "tools/lib/search/instance.h"

namespace pips {

Puzzle parse_puzzle(std::string_view text, PuzzleFormat written_as, std::string_view level) {
  const Contents contents = read_text(text, find_format(written_as == PuzzleFormat::json ? "json" : "pips"), "", level);
  if (contents.instances.size() != 1)
    throw InputError(format("the text holds {} puzzles: give a level that has one", contents.instances.size()));
  return contents.instances.front().need_puzzle();
}

std::string print_puzzle(const Puzzle& puzzle, PuzzleFormat written_as, const Position& placed) {
  const Position checked = make_instance(puzzle, placed).placed;
  return written_as == PuzzleFormat::json ? write_json(puzzle, checked) : write_pips(puzzle, checked);
}

void place_dominoes(Instance& instance, std::string_view typed) {
  const Puzzle& puzzle = instance.need_board();
  for (const PlacedDomino& placed : parse_placements(puzzle, typed)) place(puzzle, instance.placed, placed);
}

std::optional<Solution> solve(const Puzzle& puzzle, const SearchSettings& settings) {
  Answer answer = search(make_instance(puzzle), {Task::first}, settings);
  return answer.has_solution ? std::optional(std::move(answer.places)) : std::nullopt;
}

Count count_solutions(const Puzzle& puzzle, const SearchSettings& settings) {
  return search(make_instance(puzzle), {Task::count}, settings).count;
}

void for_each_solution(const Puzzle& puzzle, const std::function<bool(const Solution&)>& visit,
                       const SearchSettings& settings) {
  const auto visit_places = [&](std::span<const OptionId>, const Solution& places) { return visit(places); };
  search(make_instance(puzzle), {.task = Task::enumerate, .visit = visit_places}, settings);
}

std::optional<std::string> find_fault(const Puzzle& puzzle, const Solution& solution) {
  validate(puzzle);
  for (const CellPair& cells : solution)
    for (const Cell cell : cells)
      if (!is_within_limits(cell)) return format("a domino lies on [{}, {}], far off the board", cell.row, cell.column);
  return Checker(puzzle).fault_in(solution);
}

}  // namespace pips
