#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "backends/search.h"
#include "ir/module.h"

namespace pips {

// A solver that is installed apart from pips, and runs as a child process.
struct OutsideSolver {
  std::function<std::optional<std::string>()> version;  // Nothing if it is not installed.
  std::string how_to_get;
};

struct Backend {
  std::string name;
  std::string summary;
  std::function<Outcome(const Module&, const Request&)> search;
  bool needs_board = false;  // It models the puzzle itself, so it cannot take a bare cover.
  bool shows_tree = false;   // It tells Request::tree of its search.
  bool can_split = false;    // It honors Request::split, and shares a long search among Request::threads.
  std::optional<OutsideSolver> outside{};
};

const std::vector<Backend>& all_backends();

// A row of the table, `backtrack:WORD+WORD` or `exec:PROGRAM`. Throws an InputError that offers the nearest name.
Backend find_backend(std::string_view name);
// The same, and throws an InputError that lists those that can, if the backend cannot split its search.
Backend find_splitting_backend(std::string_view name);

}  // namespace pips
