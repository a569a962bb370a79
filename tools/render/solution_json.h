#pragma once

#include <span>
#include <string>

#include "tools/lib/search/instance.h"

namespace pips {

// Writes the value of `solution`, fast enough for millions: for a puzzle the places of its dominoes, for a Sudoku its
// 81 digits, and for a bare cover the numbers of its options, rising.
class SolutionJson {
 public:
  explicit SolutionJson(const Instance& instance) : instance_(instance) {}

  void append(std::string& text, std::span<const OptionId> options, const Solution& places);
  // The value of `labels`, in the order of the solution's numbers. Nothing unless the cover has labels.
  std::optional<std::string> labels(std::span<const OptionId> options) const;

 private:
  const Instance& instance_;
  std::vector<OptionId> sorted_;
};

}  // namespace pips
