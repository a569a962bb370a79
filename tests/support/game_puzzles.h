#pragma once

#include <cstdint>
#include <set>
#include <string>

#include "frontend/puzzle_file.h"

namespace pips::testing {

// A solvable puzzle such as the game has, with the first `played` dominoes where they belong.
StoredPuzzle game_puzzle(std::uint64_t seed, int dominoes, int played);

// What stays the same however the regions and the dominoes are listed, and wherever the board lies.
std::multiset<std::string> meaning_of(const Puzzle& puzzle, const Position& placed = {});

}  // namespace pips::testing
