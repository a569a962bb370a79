#include "tools/render/terminal/draw_solution.h"

#include <utility>

#include "pips/names.h"
#include "pips/render.h"
#include "tools/render/terminal/draw_board.h"

namespace pips {
namespace {

std::string draw_sudoku(std::string_view clues, std::string_view grid, TextStyle style) {
  constexpr std::size_t kBoxWidth = 8;
  constexpr std::size_t kBoxHeight = 4;
  Canvas canvas(3 * kBoxHeight + 1, 3 * kBoxWidth + 1);
  for (std::size_t wall = 0; wall <= 3; ++wall) {
    canvas.line_across(wall * kBoxHeight, 0, 3 * kBoxWidth);
    canvas.line_down(0, wall * kBoxWidth, 3 * kBoxHeight);
  }
  for (std::size_t cell = 0; cell < grid.size(); ++cell) {
    const std::size_t row = cell / 9;
    const std::size_t column = cell % 9;
    canvas.write(1 + row + row / 3, 2 * (1 + column + column / 3), grid.substr(cell, 1), {.bold = clues[cell] != '.'});
  }
  return canvas.render(style);
}

}  // namespace

SolutionDrawer::SolutionDrawer(const Instance& instance, TextStyle style) : instance_(instance), style_(style) {
  if (!instance.puzzle && instance.sudoku.empty()) printer_.emplace(*instance.dump);
}

std::string SolutionDrawer::draw(std::span<const OptionId> options, const Solution& places) {
  if (instance_.puzzle)
    return (std::exchange(is_first_, false) ? draw_board : draw_dominoes)(*instance_.puzzle, {as_position(places)},
                                                                          style_);
  if (!printer_) return draw_sudoku(instance_.sudoku, sudoku_digits(options), style_);

  std::vector<OptionId> sorted(options.begin(), options.end());
  std::ranges::sort(sorted);
  if (sorted.empty()) return "(no options)\n";
  if (lines_.size() <= sorted.back()) lines_.resize(sorted.back() + 1);
  for (const OptionId option : sorted)
    if (lines_[option].empty()) lines_[option] = format("{}: {}\n", option_number(option), printer_->labeled(option));
  const std::size_t widest_number = lines_[sorted.back()].find(':');
  std::string text;
  for (const OptionId option : sorted) text.append(widest_number - lines_[option].find(':'), ' ') += lines_[option];
  return text;
}

std::string SolutionDrawer::draw_unsolved() const {
  if (instance_.puzzle) return draw_text(*instance_.puzzle, instance_.placed, style_);
  return printer_ ? "" : draw_sudoku(instance_.sudoku, instance_.sudoku, style_);
}

}  // namespace pips
