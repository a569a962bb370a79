#pragma once

#include <map>
#include <set>

#include "pips/check.h"
#include "tests/support/brute_force.h"

// Solutions, grids and families by brute force and straight from their definitions.
namespace pips::testing {

using Signature = std::multiset<std::array<int, 4>>;

inline std::vector<Solution> every_solution(const Puzzle& puzzle) {
  const Board board(std::make_shared<Puzzle>(puzzle));
  std::vector<Solution> solutions;
  for (const OptionList& options : brute_force(board))
    solutions.push_back(board.solution_of(std::vector<OptionId>(options.begin(), options.end())));
  return solutions;
}

// Equal for two solutions of one class.
inline Signature signature_of(const Puzzle& puzzle, const Solution& solution, Grouping grouping) {
  std::map<Cell, int> regions;
  for (int index = 0; index < std::ssize(puzzle.regions); ++index)
    for (const Cell cell : puzzle.regions[index].cells)
      regions[cell] = puzzle.regions[index].rule == Rule::empty ? -1 : index;
  Signature signature;
  for (std::size_t index = 0; index < solution.size(); ++index) {
    const auto [first, second] = puzzle.dominoes[index];
    const auto [one, other] = solution[index];
    if (grouping == Grouping::grids) {
      signature.insert({{one.row, one.column, first, 0}, {other.row, other.column, second, 0}});
    } else {
      signature.insert(std::min(std::array{first, regions[one], second, regions[other]},
                                std::array{second, regions[other], first, regions[one]}));
    }
  }
  return signature;
}

inline std::size_t distinct_solutions(const Puzzle& puzzle, Uniqueness unique) {
  const std::vector<Solution> solutions = every_solution(puzzle);
  if (unique == Uniqueness::solutions) return solutions.size();
  std::set<Signature> classes;
  for (const Solution& solution : solutions)
    classes.insert(signature_of(puzzle, solution, unique == Uniqueness::grids ? Grouping::grids : Grouping::families));
  return classes.size();
}

inline constexpr std::array kEveryUniqueness{Uniqueness::solutions, Uniqueness::grids, Uniqueness::families};

}  // namespace pips::testing
