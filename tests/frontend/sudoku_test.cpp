#include "frontend/sudoku.h"

#include <gmock/gmock.h>

#include <algorithm>

#include "backends/auto/auto.h"
#include "ir/support/format.h"
#include "tests/support/input_errors.h"

namespace pips::testing {
namespace {

const std::string kHardSudoku = "800000000003600000070090200050007000000045700000100030001000068008500010090000400";

Module sudoku_module(const std::string& line) { return lower_sudoku(read_sudokus(line).grids.at(0)); }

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

// The nine rows, each through a pattern in which `@` stands for the next cell.
std::string in_rows(std::string_view pattern, char blank = '0', std::string_view after_band = "") {
  std::string text;
  for (std::size_t cell = 0; cell < 81;) {
    for (const char c : pattern) {
      const char shown = c == '@' ? kHardSudoku[cell++] : c;
      if (shown != '0' || blank != '\0') text += shown == '0' ? blank : shown;
    }
    if (cell == 27 || cell == 54) text += after_band;
  }
  return text;
}

const std::string kHardSolution = "812753649943682175675491283154237896369845721287169534521974368438526917796318452";
const std::string kHardGrid = in_rows("@", '.');

TEST(Sudoku, IsReadAsPeopleStoreIt) {
  const std::string& line = kHardSudoku;
  for (const std::string& text : {
           line + "\r\n",
           "Hard ones\n" + line + " # first\n",
           "Monday " + line + "\n",
           "#12 " + line + "\n",
           "17:" + line + ":hard\n",
           line + " 2.3 ED=11.9/1.2/1.2\n",
           "0000183b305c " + kHardGrid + "  1.2\n",
           format("id,puzzle,solution\n7,\"{}\",\"{}\"\n", line, kHardSolution),
           format("{};{}\n", kHardSolution, line),
           "1\n" + in_rows("@", '_') + "\n",
           in_rows("@", 'x') + "\n",
           "No. 3: " + in_rows("@@@@@@@@@ ") + "2.3\n",
           in_rows("@,") + "\n",
           in_rows("@@@@@@@@@/", '-') + "\n",
           in_rows("@@@@@@@@@\n"),
           "Grid 01\n" + in_rows("@@@@@@@@@\r\n"),
           "2025-01-02\n==========\n" + in_rows("@ @ @  @ @ @  @ @ @\n", '_', "\n"),
           in_rows("@@@@@@@@@\n\n", '*'),
           in_rows("@@@|@@@|@@@\n", '.', "-----------\n"),
           in_rows("@@@|@@@|@@@\n", '-', "---+---+---\n"),
           in_rows("@@@@@@@@@\n", '.', "---------\n"),
           "*-----------*\n" + in_rows("|@@@!@@@!@@@|\n", 'X', "|---!---!---|\n") + "*-----------*\n",
           ".-------.-------.-------.\n" + in_rows("| @ @ @ | @ @ @ | @ @ @ |\n", '.', ":-------+-------+-------:\n"),
           "┌───┬───┬───┐\n" + in_rows("│@@@│@@@│@@@│\n", '.', "├───┼───┼───┤\n"),
           in_rows("|@|@|@|@|@|@|@|@|@|\n", ' '),
           in_rows("@,@,@,@,@,@,@,@,@\n", '\0'),
           in_rows("@\t@\t@\t@\t@\t@\t@\t@\t@\n", '\0'),
           in_rows("@;@;@;@;@;@;@;@;@\n") + ";;;;;;;;\n",
           "board = [\n" + in_rows("  [@, @, @, @, @, @, @, @, @],\n") + "]\n",
           "#A Someone\n#B 01-02-2025\n[Puzzle]\n" + in_rows("@@@@@@@@@\n", '.') + "[State]\n" + in_rows("@@@@@@@@@\n"),
       }) {
    SCOPED_TRACE(text);
    EXPECT_EQ(read_sudokus(text).grids, std::vector{kHardGrid});
    EXPECT_EQ(read_sudokus(text + text).grids, (std::vector{kHardGrid, kHardGrid}));
  }
}

TEST(Sudoku, ARowOfBlanksIsNoRule) {
  for (const char blank : std::string_view(".0-_*")) {
    const std::string rows = std::string(9, blank) + '\n' + in_rows("@@@@@@@@@\n", blank).substr(10);
    EXPECT_EQ(read_sudokus(rows).grids, std::vector{'.' + kHardGrid.substr(1)}) << blank;
  }
}

TEST(Sudoku, WhatMightBeAPuzzleIsNeverSkipped) {
  const std::string good = kHardSudoku + '\n';
  const std::string rows = in_rows("@@@@@@@@@\n");
  for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
           {good + "1 2 3", "line 2: '1 2 3' has 3 cells"},
           {"Monday " + kHardSudoku.substr(1) + '\n' + good, "line 1: 'Monday 0000"},
           {format("Monday{0}{0}", good), "'M' is neither a digit nor a blank"},
           {good + kHardSudoku.substr(3) + " 2.3", "it has 78 cells"},
           {good + "7 " + kHardSudoku.substr(1), "it has 80 cells"},
           {in_rows("@", 'o') + '\n' + good, "'o' is neither"},
           {in_rows("@@@@@@@@@\n", 'o') + good, "line 9: "},
           {in_rows("row @@@@@@@@@\n") + good, "line 9: "},
           {rows.substr(10), "line 1: the grid that starts with '003600000' has 8 rows"},
           {rows.substr(10) + '\n' + rows + rows.substr(80),
            "line 1: the grid that starts with '003600000' has 8 rows"},
           {rows.substr(0, 10) + "0O3 600 000\n" + rows.substr(20), "line 2: '0O3 600 000' is no row"},
           {"1234\n3412\n" + good, "line 1: '1234' has 4 cells"},
           {"puzzle,answer\n", "line 1: 'puzzle,answer' is no Sudoku"},
       })
    EXPECT_THAT(input_error_of([&text = text] { read_sudokus(text); }), ::testing::HasSubstr(message)) << text;
  EXPECT_THAT(read_sudokus("# " + good + good).notes, ::testing::ElementsAre(::testing::StartsWith("line 1: ")));
}

// One cell more, less or mistyped anywhere is an error, or else loses no grid.
TEST(Sudoku, DamageNeverLosesAGrid) {
  for (const std::string& grid :
       {"Monday " + kHardSudoku + " 2.3\n", "Grid\n" + in_rows("@@@|@@@|@@@\n", '.', "-----------\n")}) {
    for (std::size_t at = 0; at < 3 * grid.size(); ++at) {
      for (const std::string_view put : {"", "55", "q"}) {
        const std::string text = format("{0}{0}{0}", grid).replace(at, 1, put);
        SudokuFile file;
        if (input_error_of([&] { file = read_sudokus(text); }) != "no error") continue;
        ASSERT_EQ(file.grids.size() + file.notes.size(), 3U) << text;
        for (const std::string& read : file.grids) ASSERT_EQ(read, kHardGrid) << text;
      }
    }
  }
}

}  // namespace
}  // namespace pips::testing
