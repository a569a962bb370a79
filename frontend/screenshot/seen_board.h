#pragma once

#include <array>
#include <map>
#include <optional>
#include <string_view>
#include <vector>

#include "frontend/screenshot/lattice.h"
#include "frontend/screenshot/tray.h"

namespace pips::screenshot {

// Right, down, left and up, so that side ^ 2 is the opposite one.
inline constexpr std::array<Cell, 4> kSides{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};

inline Cell beside(Cell cell, int side) { return {cell.row + kSides[side].row, cell.column + kSides[side].column}; }

struct SeenCell {
  Color color;  // Between any pips.
  bool covered = false;
  std::optional<Badge> badge{};
};

struct PlacedDomino {
  CellPair cells;
  SeenDomino seen;
};

// Something that cannot be read, at a cell that has no name until the whole board is known.
struct Flaw {
  Cell cell;
  std::string_view text;  // The cell's name follows it.
};

struct SeenBoard {
  Lattice lattice;
  std::map<Cell, SeenCell> cells{};
  std::vector<PlacedDomino> dominoes{};
  std::vector<Flaw> flaws{};
  bool dark_theme = false;

  std::size_t bare_cells() const { return cells.size() - 2 * dominoes.size(); }
  Box box() const;  // There must be a cell.
  // Whether the box is a gap between cells, and not something that lies beside them.
  bool is_hole(const Box& gap) const;
};

// Which squares of the lattice are cells, and what lies on them.
SeenBoard read_board(const Picture& picture, const Lattice& lattice);

}  // namespace pips::screenshot
