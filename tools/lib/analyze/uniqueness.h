#pragma once

#include "pips/check.h"
#include "tools/lib/search/ask.h"

// Telling solutions apart as a Uniqueness does. Each module is a puzzle's, and each search may throw Stopped.
namespace pips {

// The number of solutions, grids or families, or `limit` if that is less.
std::uint64_t count_distinct(const Module& module, Uniqueness unique, std::uint64_t limit, const Budget& budget);
inline bool is_unique(const Puzzle& puzzle, Uniqueness unique, const Budget& budget) {
  return count_distinct(prepared(puzzle), unique, 2, budget) == 1;
}

// A solution that differs from this one, if there is any: the most alike of those that are quickly found.
std::optional<Options> find_different(const Module& module, const Options& solution, Uniqueness unique,
                                      const Budget& budget);

// The cells of the dominoes of `other` that `one` lacks, in reading order. Both are sorted.
std::vector<Cell> differences_between(const Board& board, const Options& one, const Options& other);

// Whether every solution is this one with some dominoes turned round, each inside a region or among free cells.
bool differs_only_by_flips(const Module& module, const Options& solution, const Budget& budget);

}  // namespace pips
