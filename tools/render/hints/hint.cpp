#include "tools/render/hints/hint.h"

#include "tools/lib/hints/take_back.h"
#include "tools/render/hints/marks.h"
#include "tools/render/hints/narration.h"
#include "tools/render/hints/phrases.h"

namespace pips {
namespace {

constexpr std::size_t kLongestFaultUnasked = 100;  // In words.

std::string placed_in_words(const Puzzle& puzzle, const Position& position, std::size_t index) {
  const CellNames names(puzzle);
  const CellPair& cells = position[index].value();
  return format("{} on {}-{}", name_of(puzzle.dominoes[index]), names.name(cells[0]), names.name(cells[1]));
}

Sentence broken_rule_in_words(const Layout& layout, RegionId id) {
  const Board& board = layout.board();
  const Region& region = board.region(id);
  std::vector<std::string> shown;
  for (const CellId cell : board.cells_of(id))
    if (!layout.is_open(cell)) shown.push_back(std::to_string(layout.value_on(cell)));
  const std::optional<TotalBounds> bounds = board.total_bounds(id);
  const int total = layout.total_on(board.cells_of(id));
  const auto open = std::ssize(region.cells) - std::ssize(shown);
  std::string fault =
      format("{}{}", open > 0 ? "already " : "", bounds ? format("totals {}", total) : "shows " + listed(shown));
  if (bounds && open > 0 && total <= bounds->high) {
    const TotalBounds each = extremes_of(layout.values_left());
    fault = total + open * each.low > bounds->high ? format("will total at least {}", total + open * each.low)
                                                   : format("can now total at most {}", total + open * each.high);
  }
  return {format("Region {} must {}, but it {}.", region.name, demand_of(region), fault), region.cells};
}

std::vector<Sentence> visible_faults_in_words(const Board& board, const Position& position) {
  const VisibleFaults faults = find_visible_faults(board, position);
  std::vector<Sentence> sentences;
  const auto blame = [&](std::size_t index, std::string_view fault) {
    const CellPair& cells = position[index].value();
    sentences.push_back(
        {format("{} {}.", placed_in_words(board.puzzle(), position, index), fault), {cells.begin(), cells.end()}});
  };
  for (const std::size_t index : faults.off_board) blame(index, "is not on two neighboring cells of the board");
  for (const std::size_t index : faults.overlapping) blame(index, "overlaps another domino");
  for (const RegionId id : faults.broken) sentences.push_back(broken_rule_in_words(faults.layout, id));
  return sentences;
}

// Whether it says where a domino of the solution goes.
bool gives_away(const Board& board, const Proof& proof, const Options& solution) {
  for (const OptionId option : solution) {
    const Placement placement = board.placement(option);
    const auto tells = [&](const Fact& fact) {
      if (const auto* lies = std::get_if<Lies>(&fact)) return Spot{lies->spot.placement, true}.matches(placement);
      return std::ranges::any_of(placement.cells, [&](CellId cell) {
        return fact == Fact(Confined{placement.kind, {cell}}) || fact == Fact(CoveredBy{cell, {placement.kind}});
      });
    };
    if (std::ranges::any_of(proof, [&](const Step& step) { return std::ranges::any_of(step.facts, tells); }))
      return true;
  }
  return false;
}

void add_refutation(Hint& hint, Tutor& tutor, const Repair& repair, int steps) {
  const Proof proof = tutor.refute(repair.solution);
  if (proof.empty()) {
    hint.faults = {{"No short argument shows it, but a search of all cases finds no way on from here."}};
    return;
  }
  std::size_t words = 0;
  const std::vector<Remark> remarks = narrate(tutor.module(), tutor.layout(), {}, proof);
  for (const Remark& remark : remarks) words += words_in(remark.sentence.text);
  hint.has_more = steps < 2 && (words > kLongestFaultUnasked || gives_away(tutor.board(), proof, repair.solution));
  if (!hint.has_more) {
    hint.faults = list_of<Sentence>(remarks, &Remark::sentence);
  } else if (const std::optional<CellId> focus = remarks.back().focus) {
    hint.faults = {{format("It leads to a dead end at {}.", place_in_words(tutor.board(), *focus)),
                    remarks.back().sentence.cells}};
  } else {
    hint.faults = {{"It leaves no room for something in the tray."}};
  }
}

Hint judge_mistakes(Tutor& tutor, const Position& position, int steps, const Budget& budget) {
  const Puzzle& puzzle = tutor.board().puzzle();
  const std::optional<Repair> repair =
      placed_count(position) > 0 ? fewest_to_take_back(puzzle, position, budget) : std::nullopt;
  if (!repair) return {Hint::Verdict::unsolvable, "This puzzle has no solution, wherever the dominoes go."};
  const auto names =
      names_of(repair->take_back, [&](std::size_t index) { return placed_in_words(puzzle, position, index); });
  Hint hint{.verdict = Hint::Verdict::mistaken,
            .summary = format("This cannot be finished. Take back {}.", listed(names)),
            .faults = visible_faults_in_words(tutor.board(), position),
            .take_back = repair->take_back};
  if (hint.faults.empty()) add_refutation(hint, tutor, *repair, steps);
  return hint;
}

void recall_marks(Hint& hint, Tutor& tutor, const std::vector<Mark>& marks) {
  std::vector<Fact> facts;
  for (const Mark& mark : marks)
    if (const std::optional<Fact> fact = fact_of(tutor.board(), mark); fact && std::ranges::count(facts, *fact) == 0)
      facts.push_back(*fact);
  tutor.recall(std::move(facts));
  for (const Fact& fact : tutor.told()) add_marks(hint.known, tutor.board(), fact);
}

}  // namespace

Hint give_hint(const Puzzle& puzzle, Position position, int steps, const Budget& budget,
               const std::vector<Mark>& known) {
  position.resize(puzzle.dominoes.size());
  Tutor tutor(puzzle, budget);
  if (!tutor.place_all(position)) return judge_mistakes(tutor, position, steps, budget);
  if (tutor.layout().finished()) return {Hint::Verdict::finished, "Every domino is placed and every rule holds."};
  if (!tutor.can_finish()) return judge_mistakes(tutor, position, steps, budget);

  const bool has_begun = placed_count(position) > 0;
  Hint hint{Hint::Verdict::forced, has_begun ? "So far, so good: this can be finished." : "This puzzle can be solved."};
  recall_marks(hint, tutor, known);
  const std::vector<Fact> told = tutor.told();
  const Lesson lesson = tutor.next_lesson(steps > 0 ? Audience::player : Audience::nobody);
  if (lesson.type != Lesson::Type::forced) {
    hint.verdict = Hint::Verdict::open;
    hint.ways = lesson.ways;
    hint.summary += format(" No domino is forced: {}.", ways_in_words(lesson.ways));
  }
  if (steps <= 0) return hint;

  const std::vector<Remark> remarks = narrate(tutor.module(), tutor.layout(), told, lesson.proof);
  add_steps(hint, lesson, remarks, tutor.layout());
  hint.steps.resize(std::min(steps, kHintSteps));
  if (steps >= 2 && !remarks.empty()) hint.technique = hardest_in(lesson.proof);
  if (steps < 3) hint.value.reset();
  if (steps < 4) return hint;
  hint.move = make_move(tutor.board(), lesson.spot, position);
  for (const Remark& remark : remarks) hint.arguments.push_back(remark.sentence);
  return hint;
}

}  // namespace pips
