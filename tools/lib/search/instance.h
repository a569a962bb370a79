#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ir/module.h"

namespace pips {

// One thing to solve: a puzzle, a dump with or without a board, or a Sudoku.
struct Instance {
  std::string name;                        // The file's stem, plus -LEVEL for a daily file.
  std::shared_ptr<const Puzzle> puzzle{};  // Set for a puzzle, and for a dump with a board.
  Position placed{};                       // With a puzzle, an entry for each domino.
  std::shared_ptr<const Module> dump{};    // Set for a dump or a cover.
  std::string sudoku{};                    // Its 81 cells.
  std::string level{};                     // In a daily file.

  // Throws an InputError for a bare cover or a Sudoku.
  const Puzzle& need_puzzle() const;
};

Instance instance_of(std::string name, Puzzle puzzle);

// The instance before any pass. Options that overlap a placed domino are removed, so its solutions finish the position.
Module module_of(const Instance& instance);

// What a file holds.
struct Contents {
  std::vector<Instance> instances;
  std::vector<std::string> notes;  // On what was skipped.
};

struct Format {
  std::string_view name;  // The extension too.
  std::size_t size_limit;
  Contents (*read)(std::string_view text, const std::string& name, std::string_view level);
};

std::span<const Format> all_formats();
// By name, in any letter case. Throws an InputError that offers the nearest.
const Format& find_format(std::string_view name);
// By extension, or null.
const Format* format_of_path(std::string_view path);

// Reads text that is in memory. Throws an InputError with the place and the cause.
Contents read_text(std::string_view text, const Format& known, const std::string& name, std::string_view level = {});

}  // namespace pips
