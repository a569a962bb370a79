#pragma once

#include <span>
#include <string>
#include <unordered_map>

#include "tools/lib/search/instance.h"

namespace pips {

// Writes the value of `solution`, fast enough for millions: for a puzzle the places of its dominoes, for a Sudoku its
// 81 digits, and for a bare cover the numbers of its options, rising.
class SolutionJson {
 public:
  explicit SolutionJson(const Instance& instance) : instance_(instance) {}

  void append(std::string& text, std::span<const OptionId> options, const Solution& places);
  // The value of `labels` for the solution that was last appended, in the order of its numbers, until the next call.
  // Nothing unless the cover has labels.
  std::optional<std::string_view> labels();

 private:
  bool has_labels() const;

  const Instance& instance_;
  std::vector<OptionId> sorted_;
  std::unordered_map<std::uint32_t, std::string> quoted_;  // By option. Quoting a label takes longer than finding it.
  std::string labels_;
};

}  // namespace pips
