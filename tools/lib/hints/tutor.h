#pragma once

#include <optional>
#include <vector>

#include "tools/lib/hints/cases.h"
#include "tools/render/hints/narration.h"

namespace pips {

// The next thing to be learned about a position.
struct Lesson {
  enum class Type : std::uint8_t {
    forced,   // `spot` is where a domino must lie.
    partial,  // No domino is forced, but `finding` holds. `spot` is a safe move on its cell.
    open,     // Nothing more is forced. `spot` is a safe move.
  };

  Type type;
  Spot spot{};
  std::optional<Fact> finding{};  // A Covers, or a Shows with one value.
  std::vector<Remark> remarks{};
  Technique hardest = Technique::only_fit;
  bool complete = true;         // The remarks leave no gap.
  std::optional<Count> ways{};  // To finish, where no domino is forced and they could be counted.
  bool is_guess = false;        // Most placements that seem to fit are not safe.
};

// A player is to find the domino, so it is not named in passing, and a cell's value is worth a lesson of its own.
enum class Audience : std::uint8_t { player, reader };

// Takes a player through a puzzle. It remembers what it has told, and does not argue that again.
class Tutor {
 public:
  Tutor(const Puzzle& puzzle, const Budget& budget) : sheet_(puzzle), budget_(budget) {}

  const Worksheet& sheet() const { return sheet_; }

  // False, with only some placed, if they overlap, lie off the board or break a rule as they stand.
  bool place_all(const Position& position);
  void place(const Placement& placement) { sheet_.place(placement); }

  bool can_finish();  // Throws Stopped.
  // The position can be finished, and is not. Throws Stopped.
  Lesson next_lesson(Audience audience);
  // Why a position cannot be finished, or nothing if that takes cases.
  std::vector<Remark> refute();

 private:
  void recall_told(Ladder& ladder) const;
  Proof prove_by_cases(const Trail& so_far, const Completions& completions, const OptionSet& given,
                       const Glance& glance);
  void shorten(Proof& proof, const Worksheet::State& given, const Glance& glance);

  Worksheet sheet_;
  Budget budget_;
  std::vector<Fact> told_;
  KnownSolutions known_;
};

// Lays the spot's domino in the position, and says which that is.
Move make_move(const Board& board, const Spot& spot, Position& position);

}  // namespace pips
