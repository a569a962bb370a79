#pragma once

#include <optional>
#include <vector>

#include "ir/module.h"
#include "tools/lib/search/budget.h"

// The questions that the constructor's tools put to the passes and engines. Each search may throw Stopped.
namespace pips {

using Options = std::vector<OptionId>;  // One solution.

// Through the default passes.
Module prepared(Module module);
Module prepared(Puzzle puzzle);

std::optional<Options> first_solution(const Cover& cover, const Budget& budget);
// Exact below the limit, and no less than it otherwise.
Count count_solutions(const Cover& cover, const Budget& budget, std::optional<std::uint64_t> limit = {});
std::vector<Options> list_solutions(const Cover& cover, const Budget& budget, std::uint64_t limit);

bool has_one_solution(const Puzzle& puzzle, const Budget& budget);

// The value on each cell.
std::vector<int> grid_of(const Board& board, const Options& solution);

}  // namespace pips
