#include "frontend/sudoku.h"

#include <gmock/gmock.h>

#include <algorithm>

#include "backends/auto/auto.h"
#include "tests/support/input_errors.h"

namespace pips::testing {
namespace {

const std::string kHardSudoku = "800000000003600000070090200050007000000045700000100030001000068008500010090000400";

Module sudoku_module(const std::string& line) { return lower_sudoku(read_sudokus(line).at(0)); }

TEST(Sudoku, HasItsOneSolution) {
  const Module module = sudoku_module(kHardSudoku);
  EXPECT_EQ(search(module.cover, {.task = Task::count}).count, 1);
  EXPECT_EQ(sudoku_grid(search(module.cover, {}).solution),
            "812753649943682175675491283154237896369845721287169534521974368438526917796318452");
}

TEST(Sudoku, CluesLeaveEachCellItsCandidates) {
  const std::string grid = "003020600900305001001806400008102900700000008006708200002609500800203009005010300";
  const Module module = sudoku_module(grid);
  std::vector<int> candidates(81);
  for (const OptionId option : module.cover.options()) candidates[option / 9] += grid[option / 9] == '0' ? 1 : 0;
  EXPECT_EQ(std::ranges::find(candidates, 1) - candidates.begin(), 41);
}

TEST(Sudoku, CluesThatClashHaveNoSolution) {
  EXPECT_EQ(search(sudoku_module("88" + kHardSudoku.substr(2)).cover, {}).status, Status::unsolvable);
}

TEST(Sudoku, AFileHoldsManyAndABadLineIsNamed) {
  EXPECT_EQ(read_sudokus("Hard ones\r\n" + kHardSudoku + " # first\r\n\r\n" + std::string(81, '.')).size(), 2U);
  EXPECT_EQ(input_error_of([] { read_sudokus(kHardSudoku + "\n123"); }),
            "line 2: a Sudoku has 81 cells on one line, and this has 3");
  EXPECT_THAT(input_error_of([] { read_sudokus("x" + kHardSudoku); }), ::testing::StartsWith("line 1: cell 1 "));
}

}  // namespace
}  // namespace pips::testing
