#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "ir/puzzle.h"
#include "ir/support/text.h"

// Dominoes and placements as people type them. Every function throws an InputError that names the cause.
namespace pips {

// The domino's first half lies on cells[0]. Board::find_option gives its option.
struct PlacedDomino {
  Domino domino;
  CellPair cells;
};

// `65`, `6-5` or `6|5`, any number of them.
std::vector<Domino> parse_dominoes(std::string_view text);

// Any number of `6-5@r2c3-r2c4`, `6-5 on r2c3-r2c4` or `65 r2c3 r2c4`: a domino of the tray, either way round, on two
// neighboring cells of the board.
std::vector<PlacedDomino> parse_placements(const Puzzle& puzzle, std::string_view text);
// Adds those of the placements' dominoes that the tray lacks.
void add_to_tray(Puzzle& draft, std::string_view placements);
// `6-5@r2c3-r2c4`
std::string typed_placement(const CellNames& names, const PlacedDomino& placed);

// Takes a copy of the domino from the tray and lays it on two bare cells. An empty position is the empty board.
void place(const Puzzle& puzzle, Position& position, const PlacedDomino& placed);
// The same for the puzzle's domino `index`, whose first half goes on cells[0].
void place(const Puzzle& puzzle, Position& position, std::size_t index, const CellPair& cells);

// Every placement on a line of a file. An InputError names the line.
void place_all(const Puzzle& puzzle, Position& position, const Line& line);

// With an entry for each domino. Throws an InputError if they overlap or do not lie on the board.
Position checked_position(const Puzzle& puzzle, const Position& placed);

}  // namespace pips
