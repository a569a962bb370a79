#include <array>

#include "tools/lib/search/naming.h"
#include "tools/render/hints/play_output.h"
#include "tools/render/terminal/draw_board.h"

namespace pips {
namespace {

constexpr std::size_t kTextWidth = 100;

std::string sentences_as_text(std::string label, const std::vector<Sentence>& sentences) {
  std::string text;
  for (const Sentence& sentence : sentences) {
    text += folded(label + (sentence.in_case && !sentence.supposes ? "  - " : ""), sentence.text, kTextWidth);
    label.assign(label.size(), ' ');
  }
  return text;
}

}  // namespace

std::string hint_as_text(const Puzzle& puzzle, const Position& position, const Hint& hint, TextStyle style) {
  static constexpr std::array kLabels{"1. Where:  ", "2. Why:    ", "3. Value:  ", "4. Domino: "};
  Overlay overlay{position};
  if (!hint.steps.empty()) overlay.marked = hint.steps.back().cells;
  for (const std::size_t index : hint.take_back)
    for (const Cell cell : position[index].value()) overlay.marked.push_back(cell);
  std::string text = draw_board(puzzle, overlay, style) + draw_tray(puzzle, position, style) + '\n';
  text += folded("", hint.summary, kTextWidth) + sentences_as_text("Why: ", hint.faults);
  for (std::size_t index = 0; index < hint.steps.size(); ++index)
    text += sentences_as_text(kLabels.at(index), hint.steps[index].sentences);
  return text;
}

std::string explanation_as_text(const Puzzle& puzzle, const Position& position, const Explanation& explanation,
                                TextStyle style) {
  std::string text = draw_board(puzzle, {position}, style) + draw_tray(puzzle, position, style) + '\n';
  const std::size_t width = std::to_string(explanation.steps.size()).size();
  for (std::size_t index = 0; index < explanation.steps.size(); ++index) {
    const ExplainedStep& step = explanation.steps[index];
    text += format("{:>{}}. {}\n", index + 1, width, step.headline);
    text += sentences_as_text(std::string(width + 4, ' '), step.sentences);
  }
  return text + '\n' + draw_dominoes(puzzle, {explanation.finished}, style);
}

std::string grading_in_words(const Grading& grading) {
  return format("{}: it takes {}", name_of(grading.grade()), info_of(grading.hardest).summary);
}

}  // namespace pips
