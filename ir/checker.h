#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ir/puzzle.h"

namespace pips {

// Judges a finished board against the puzzle itself. It does no search and shares nothing with the lowering.
class Checker {
 public:
  explicit Checker(const Puzzle& puzzle);

  // The first thing that is wrong, in words, or nothing for a right solution.
  std::optional<std::string> fault_in(const Solution& solution);

 private:
  struct Slot {
    Cell cell;
    int index;  // Into values_.
  };

  const Puzzle* puzzle_;
  CellNames names_;
  std::vector<Slot> slots_;  // Sorted by cell.
  std::vector<int> values_;  // Region after region.
};

}  // namespace pips
