#pragma once

#include <optional>
#include <vector>

#include "backends/diagram/diagram.h"
#include "tools/lib/search/run.h"

// Short ways to call run_search. Those that give solutions use one thread, so that they give the same every time.
namespace pips {

using Options = std::vector<OptionId>;  // One solution.

// Through the default passes.
Module prepared(Module module);
Module prepared(Puzzle puzzle);

std::optional<Options> first_solution(Searched searched, const Budget& budget);
// Exact below the limit, and no less than it otherwise.
Count count_solutions(Searched searched, const Budget& budget, std::optional<std::uint64_t> limit = {});
std::vector<Options> list_solutions(Searched searched, const Budget& budget, std::uint64_t limit);
// Nothing if it outgrows `memory`.
std::optional<Diagram> diagram_within(const Cover& cover, const Budget& budget, std::size_t memory);
inline Unfinished diagram_too_large() {
  return Unfinished("the diagram of this cover's solutions needs more memory than --memory allows");
}

// The value on each cell.
std::vector<int> grid_of(const Board& board, const Options& solution);

}  // namespace pips
