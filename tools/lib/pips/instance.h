#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "pips/search.h"

// What the rest of the API works on. The functions here make valid instances; read their fields, and leave them be.
namespace pips {

struct Module;

// One thing to solve: a puzzle, a dump with or without a board, or a Sudoku.
struct Instance {
  std::string name;                        // The file's stem, plus -LEVEL for a daily file.
  std::shared_ptr<const Puzzle> puzzle{};  // Set for a puzzle, and for a dump with a board.
  Position placed{};                       // With a puzzle, an entry for each domino.
  std::shared_ptr<const Module> dump{};    // Set for a dump or a cover.
  std::string sudoku{};                    // Its 81 cells.
  std::string level{};                     // In a daily file.
  double read_seconds = 0;                 // That it took to read, if it was alone in its file.

  // For whoever answers from the puzzle and `placed` alone. Throws an InputError for a bare cover, a Sudoku, or a dump
  // whose cover has lost solutions of that position.
  const Puzzle& need_puzzle() const;
  // For whoever only draws or names its cells, so any dump with a board will do.
  const Puzzle& need_board() const;
  // Goes back to the empty board. Throws as need_puzzle does, if a dump's cover must be given up for that.
  void clear_placed();
};

// Answers keep the placed dominoes.
Instance make_instance(Puzzle puzzle, const Position& placed = {}, std::string name = "puzzle");

// What a file holds.
struct Contents {
  std::vector<Instance> instances;
  std::vector<std::string> notes;  // On what was skipped.
};

struct InputOptions {
  std::string from{};   // A format's name, to override the extension.
  std::string level{};  // Empty for every level.
  bool ignore_placed = false;
};

// Reads a file, or standard input for `-`. An InputError does not name the file. Only a large cover takes long enough
// to heed the settings' timeout and cancellation.
Contents read_input(const std::string& path, const InputOptions& options = {}, const SearchSettings& settings = {});
// The same for a file's contents, in the format `options.from`.
Contents parse_input(std::string_view text, const InputOptions& options, const std::string& name = "input",
                     const SearchSettings& settings = {});

}  // namespace pips
