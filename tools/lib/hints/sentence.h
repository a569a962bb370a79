#pragma once

#include <array>
#include <string>
#include <vector>

#include "ir/puzzle.h"
#include "tools/lib/hints/fact.h"

// What hints and explanations are made of.
namespace pips {

struct Sentence {
  std::string text;
  std::vector<Cell> cells{};  // Those that it is about, to mark on the board.
  bool in_case = false;       // It holds only under the last "Suppose ...".
  // What it says holds of every way to finish, in the ids of the puzzle's Board. None inside a case.
  std::vector<Fact> claims{};
};

struct Move {
  std::size_t domino;  // Which of the puzzle's. Of identical ones, the first that is still in the tray.
  CellPair cells;      // Of its first and second half.
  bool either_way;     // It may as well be turned round.
};

}  // namespace pips
