#pragma once

#include <string>
#include <vector>

#include "pips/puzzle.h"

// What hints and explanations are made of.
namespace pips {

// Something that holds in every way to finish, for a player to pencil in.
struct Mark {
  enum class Type : std::uint8_t {
    values,    // The cell shows one of `values`.
    pair,      // One domino covers both cells.
    apart,     // None does.
    dominoes,  // One of `dominoes` covers the cell.
    covers,    // The domino covers one of the cells.
    avoids,    // The domino does not lie on the cells, with its first half on the first or else `either_way`.
    total,     // A domino on both cells totals from the first of `values` to the second.
  };

  Type type;
  std::vector<Cell> cells;
  std::vector<int> values{};
  std::vector<Domino> dominoes{};
  bool either_way = false;

  bool operator==(const Mark&) const = default;
};

// A domino that is only supposed to lie there.
struct Ghost {
  Domino domino;
  CellPair cells;
};

struct Sentence {
  std::string text;
  std::vector<Cell> cells{};    // Those that it is about, to mark on the board.
  bool in_case = false;         // It holds only under the last "Suppose ...".
  bool supposes = false;        // It is that "Suppose ...".
  std::vector<Mark> marks{};    // Its result.
  std::vector<Ghost> ghosts{};  // All that its case, or a mistake, has led to so far.
};

}  // namespace pips
