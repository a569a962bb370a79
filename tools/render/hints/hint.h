#pragma once

#include <optional>
#include <string>
#include <vector>

#include "pips/hints.h"
#include "tools/lib/hints/tutor.h"

namespace pips {

// The four are where to look, the argument, a value and the domino.
struct HintStep {
  std::vector<Sentence> sentences;
  std::vector<Cell> cells;  // To mark on the board.
};

struct CellValue {
  Cell cell;
  int value;
  bool forced;  // Otherwise it is the safe move's.
};

// It holds nothing that belongs to a step that was not asked for.
struct Hint {
  enum class Verdict : std::uint8_t {
    finished,    // Every domino is placed, and right.
    forced,      // The steps lead to a domino that lies there in every way to finish.
    open,        // No domino is forced, and the steps lead to a safe move.
    mistaken,    // Some dominoes must be taken back.
    unsolvable,  // So is the empty board.
  };

  Verdict verdict;
  std::string summary{};

  std::vector<Sentence> faults{};  // Why the position cannot be finished, where that can be said.
  bool has_more = false;  // From step 2 the faults would be told in full, though that may give away other dominoes.
  std::vector<std::size_t> take_back{};  // As few as possible, by their index in the puzzle.

  std::optional<Count> ways{};  // To finish, where no domino is forced and they could be counted.
  std::vector<HintStep> steps{};
  std::optional<Technique> technique{};  // From step 2: the hardest in the argument.
  std::optional<CellValue> value{};      // From step 3.
  std::optional<Move> move{};            // From step 4.
  std::vector<Sentence> arguments{};     // From step 4: the whole proof in order, with nothing veiled.
  std::vector<Mark> known{};             // Those of the given marks that hold, and are on open cells.

  bool finishable() const { return verdict <= Verdict::open; }
};

// Judges a position against all solutions, and gives the first `steps` steps to the easiest next domino. The position
// is empty or has an entry for each domino, and may be wrong in any way. What is `known`, from
// the marks of earlier hints, is not argued again. Throws Stopped.
Hint give_hint(const Puzzle& puzzle, Position position, int steps = kHintSteps, const Budget& budget = {},
               const std::vector<Mark>& known = {});

}  // namespace pips
