#pragma once

#include <vector>

#include "pips/instance.h"

// Questions about all solutions at once, answered from their diagram without visiting them.
namespace pips {

// Solutions share a grid if they show the same value in every cell, and a family if they put every domino's halves
// in the same regions, all free cells taken as one region.
enum class Grouping : std::uint8_t { grids, families };

// One grid or family.
struct ClassExample {
  std::vector<OptionId> options;  // One of its solutions,
  Solution places;                // and the same as dominoes.
  Count solutions;                // In the whole class.
};

// Its count is of classes.
struct Classes : Answer {
  std::vector<ClassExample> examples{};  // The largest first. Which of equal ones come depends only on the puzzle.
};

// Counts a puzzle's grids or families, and gives an example of each of the `examples` largest. Throws StoppedSearch.
Classes count_classes(const Instance& instance, Grouping grouping, std::size_t examples = 0,
                      const SearchSettings& settings = {});

struct OptionOdds {
  Count solutions;
  std::vector<Count> holding;  // For each option, from 0, the solutions that hold it.
};

// Throws Unfinished for a bare cover whose diagram outgrows the memory.
OptionOdds option_odds(const Instance& instance, const SearchSettings& settings = {});

struct ValueOdds {
  int value;
  Count solutions;  // Those that show it. Never 0.
};

struct CellOdds {
  Cell cell;
  std::vector<ValueOdds> values;  // Rising.
};

// The values that each cell of a puzzle can take, in reading order.
std::vector<CellOdds> cell_odds(const Instance& instance, const SearchSettings& settings = {});

// Draws solutions independently, each as likely as any other, until the visitor says stop. Returns the number of
// solutions that there are. Throws Unfinished for a bare cover whose diagram outgrows the memory.
Count sample_solutions(const Instance& instance, std::uint64_t draws, std::uint64_t seed, const SolutionVisitor& visit,
                       const SearchSettings& settings = {});

}  // namespace pips
