#pragma once

#include <optional>
#include <string>
#include <vector>

#include "frontend/screenshot/label.h"
#include "frontend/screenshot/lattice.h"
#include "ir/puzzle.h"

// Reads a screenshot of the game. docs/screenshots.md describes the method.
namespace pips::screenshot {

// A badge or a domino that could be one of several things. Just one of the two lists is filled, the likeliest first.
struct Doubt {
  std::size_t index;  // Of the region or the domino.
  Box box;
  std::string place;  // "the badge at r2c3"
  bool legible;       // If not, the truth may be none of the candidates.
  std::vector<Label> labels{};
  std::vector<Domino> dominoes{};

  std::size_t candidate_count() const { return labels.size() + dominoes.size(); }
  std::string text() const;
  void apply(std::size_t candidate, Puzzle& puzzle) const;
};

// Something wrong, for which there are no candidates.
struct Problem {
  std::string text;
  std::optional<Box> box{};
};

struct Reading {
  Puzzle puzzle;    // With the likeliest of each doubt. Valid if there is no problem.
  Position placed;  // An entry for each domino. Those on the board come first.
  Lattice lattice;
  Box box;  // Around the board and the tray.
  std::vector<Box> domino_boxes;
  std::vector<Doubt> doubts;
  std::vector<Problem> problems;
  bool tray_missing = false;

  bool is_sure() const { return doubts.empty() && problems.empty(); }
};

// What the pixels say, before any solving. Throws an InputError if they show no board, or are too many.
Reading read_pixels(const Picture& picture);

}  // namespace pips::screenshot
