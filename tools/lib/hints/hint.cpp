#include "tools/lib/hints/hint.h"

#include "frontend/placement.h"
#include "ir/support/format.h"
#include "ir/support/text.h"
#include "tools/lib/hints/take_back.h"
#include "tools/render/hints/hint_steps.h"
#include "tools/render/hints/phrases.h"

namespace pips {
namespace {

constexpr std::size_t kLongestFault = 5;  // In sentences. A longer proof helps less than taking the dominoes back.

std::string placed_in_words(const Puzzle& puzzle, const Position& position, std::size_t index) {
  const CellNames names(puzzle);
  const CellPair& cells = position[index].value();
  return format("{}-{} on {}-{}", puzzle.dominoes[index].first, puzzle.dominoes[index].second, names.name(cells[0]),
                names.name(cells[1]));
}

// What anyone can see: dominoes that are off the board or on one another, and rules that are broken already.
std::vector<Sentence> visible_faults(const Board& board, const Position& position) {
  const Puzzle& puzzle = board.puzzle();
  std::vector<Sentence> faults;
  Layout layout(board);
  for (std::size_t index = 0; index < position.size(); ++index) {
    if (!position[index]) continue;
    const CellPair& cells = *position[index];
    const std::optional<OptionId> option = board.find_option(puzzle.dominoes[index], cells);
    const auto is_open = [&](CellId cell) { return layout.is_open(cell); };
    if (option && std::ranges::all_of(board.placement(*option).cells, is_open)) {
      layout.lay(board.placement(*option));
      continue;
    }
    faults.push_back({format("{} {}.", placed_in_words(puzzle, position, index),
                             option ? "overlaps another domino" : "is not on two neighboring cells of the board"),
                      {cells.begin(), cells.end()}});
  }
  for (const RegionId id : board.region_ids()) {
    std::vector<std::string> shown;
    for (const CellId cell : board.cells_of(id))
      if (!layout.is_open(cell)) shown.push_back(std::to_string(layout.value_on(cell)));
    if (shown.empty() || !layout.breaks(id)) continue;
    const Region& region = board.region(id);
    const std::string has =
        board.total_bounds(id) ? format("totals {}", layout.total_on(board.cells_of(id))) : "shows " + listed(shown);
    faults.push_back({format("Region {} must {}, but it {}{}.", region.name, demand_of(region),
                             shown.size() < region.cells.size() ? "already " : "", has),
                      region.cells});
  }
  return faults;
}

Hint judge_mistakes(const Puzzle& puzzle, const Position& position, std::vector<Sentence> faults,
                    const Budget& budget) {
  std::optional<std::vector<std::size_t>> wrong = fewest_to_take_back(puzzle, position, budget);
  if (!wrong) return {Hint::Verdict::unsolvable, "This puzzle has no solution, wherever the dominoes go."};
  std::vector<std::string> names;
  for (const std::size_t index : *wrong) names.push_back(placed_in_words(puzzle, position, index));
  return {Hint::Verdict::mistaken, format("This cannot be finished. Take back {}.", listed(names)), std::move(faults),
          std::move(*wrong)};
}

}  // namespace

Hint give_hint(const Puzzle& puzzle, Position position, int steps, const Budget& budget) {
  position.resize(puzzle.dominoes.size());
  Tutor tutor(puzzle, budget);
  const Board& board = tutor.sheet().board();
  if (!tutor.place_all(position)) return judge_mistakes(puzzle, position, visible_faults(board, position), budget);
  const Layout& layout = tutor.sheet().layout();
  if (layout.finished()) return {Hint::Verdict::finished, "Every domino is placed and every rule holds."};
  if (!tutor.can_finish()) {
    std::vector<Sentence> faults;
    for (Remark& remark : tutor.refute()) faults.push_back(std::move(remark.sentence));
    if (faults.size() > kLongestFault) faults.clear();
    return judge_mistakes(puzzle, position, std::move(faults), budget);
  }

  const Lesson lesson = tutor.next_lesson(Audience::player);
  const bool has_begun = placed_count(position) > 0;
  Hint hint{Hint::Verdict::forced, has_begun ? "So far, so good: this can be finished." : "This puzzle can be solved."};
  if (lesson.type != Lesson::Type::forced) {
    hint.verdict = Hint::Verdict::open;
    hint.ways = lesson.ways;
    hint.summary += format(" No domino is forced: {}.", ways_in_words(lesson.ways));
  }
  add_steps(hint, lesson, layout);
  hint.steps.resize(std::clamp(steps, 0, kHintSteps));
  if (steps >= 2 && !lesson.remarks.empty()) hint.technique = lesson.hardest;
  if (steps < 3) hint.value.reset();
  if (steps >= 4) hint.move = make_move(board, lesson.spot, position);
  return hint;
}

}  // namespace pips
