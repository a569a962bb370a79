#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "tools/lib/search/naming.h"
#include "tools/render/terminal/canvas.h"

namespace pips {

// Shows an instance's solutions: a puzzle's dominoes, a Sudoku's grid, or a cover's options with their numbers.
class SolutionDrawer {
 public:
  SolutionDrawer(const Instance& instance, TextStyle style);

  // A puzzle's regions are drawn beside its first solution only.
  std::string draw(std::span<const OptionId> options, const Solution& places);
  // What there is to see of an instance with no solution.
  std::string draw_unsolved() const;

 private:
  const Instance& instance_;
  TextStyle style_;
  std::optional<DumpPrinter> printer_;
  std::vector<std::string> lines_;  // By option, for those that the printer has been asked for.
  bool is_first_ = true;
};

}  // namespace pips
