#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "ir/puzzle.h"
#include "pips/instance.h"

// Pips puzzles. A Puzzle is plain data, which every function here validates.
namespace pips {

enum class PuzzleFormat : std::uint8_t { pips, json };

// A daily file needs a level: easy, medium or hard. Any dominoes that the text has placed go back in the tray.
Puzzle parse_puzzle(std::string_view text, PuzzleFormat written_as, std::string_view level = {});
std::string print_puzzle(const Puzzle& puzzle, PuzzleFormat written_as, const Position& placed = {});

// Lays dominoes from the tray, typed as for `--place`: "6-5@r2c3-r2c4".
void place_dominoes(Instance& instance, std::string_view typed);

// Nothing if the puzzle is proven to have no solution.
std::optional<Solution> solve(const Puzzle& puzzle, const SearchSettings& settings = {});
Count count_solutions(const Puzzle& puzzle, const SearchSettings& settings = {});
// Visits solutions, one at a time, until the visitor returns false.
void for_each_solution(const Puzzle& puzzle, const std::function<bool(const Solution&)>& visit,
                       const SearchSettings& settings = {});

// The first thing that is wrong with a finished board, in words, or nothing if it is a solution.
std::optional<std::string> find_fault(const Puzzle& puzzle, const Solution& solution);

}  // namespace pips
