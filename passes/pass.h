#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ir/module.h"

namespace pips {

class PassContext;

// A pass keeps the set of solutions, whatever ran before it and however often it runs.
struct Pass {
  std::string_view name;
  std::string_view summary;
  void (*run)(PassContext&);
  bool needs_board = true;
};

std::span<const Pass> all_passes();

// The values that an argument leaves for a cell.
struct Narrowing {
  CellId cell;
  ValueSet allowed;
};

// Why an option is in no solution.
struct Reason {
  std::string argument;                  // With its numbers: "region C needs 4, and these halves already make 11".
  std::vector<CellId> cells{};           // Those that the argument is about.
  std::optional<Narrowing> narrowing{};  // Where the argument is about one cell's value, whatever domino brings it.
};

struct Removal {
  OptionId option;
  const Pass* pass;
  Reason reason;
};

}  // namespace pips
