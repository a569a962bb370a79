#include "tools/render/hints/explain.h"

#include "tools/render/hints/narration.h"
#include "tools/render/hints/phrases.h"

namespace pips {
namespace {

// "D", or "r2c3" for a cell that is not a region of its own.
std::string cover_in_words(const Board& board, CellId cell) {
  const Region& region = board.region(board.region_of(cell));
  return !region.is_free() && region.cells.size() == 1 ? region.name : name_of(board, cell);
}

std::string headline_of(const Board& board, const Spot& spot) {
  std::vector<std::string> covered;
  for (const CellId cell : spot.placement.cells)
    if (cover_in_words(board, cell) != name_of(board, cell)) covered.push_back(cover_in_words(board, cell));
  return format("{}{}{}", spot_in_words(board, spot), spot.either_way ? ", either way round" : "",
                covered.empty() ? "" : ", covering " + listed(covered));
}

}  // namespace

std::optional<Explanation> explain(const Puzzle& puzzle, Position position, const Budget& budget) {
  position.resize(puzzle.dominoes.size());
  Tutor tutor(puzzle, budget);
  const Board& board = tutor.board();
  if (!tutor.place_all(position) || !tutor.can_finish()) return std::nullopt;

  Explanation explanation;
  while (!tutor.layout().finished()) {
    const std::vector<Fact> told = tutor.told();
    const Lesson lesson = tutor.next_lesson(Audience::reader);
    ExplainedStep& step = explanation.steps.emplace_back();
    step.type = lesson.type;
    step.sentences = list_of<Sentence>(narrate(tutor.module(), tutor.layout(), told, lesson.proof), &Remark::sentence);
    if (lesson.type != Lesson::Type::open) step.technique = hardest_in(lesson.proof);
    if (lesson.type == Lesson::Type::partial) {
      const auto& covers = std::get<Reservation>(lesson.proof.back().arguments.front());
      step.headline = format("{} covers {}", name_of(board, covers.kinds[0]), cover_in_words(board, covers.cells[0]));
      continue;
    }
    step.headline = format("{}{}", lesson.type == Lesson::Type::open ? "Choose " : "", headline_of(board, lesson.spot));
    step.move = make_move(board, lesson.spot, position);
    if (lesson.type == Lesson::Type::open)
      step.sentences.push_back({format("No domino is forced: {}{}.", ways_in_words(lesson.ways),
                                       lesson.is_guess ? ", though most placements that seem to fit lead to none" : ""),
                                {step.move->cells.begin(), step.move->cells.end()}});
    tutor.place(lesson.spot.placement);
  }
  explanation.finished = std::move(position);
  return explanation;
}

}  // namespace pips
