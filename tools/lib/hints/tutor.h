#pragma once

#include <optional>
#include <vector>

#include "tools/lib/hints/completions.h"
#include "tools/lib/hints/proof.h"

namespace pips {

// The next thing to be learned about a position.
struct Lesson {
  enum class Type : std::uint8_t {
    forced,   // `spot` is where a domino must lie.
    partial,  // No domino is forced, but the proof tells something of a cell. `spot` is a safe move on it.
    open,     // Nothing more is forced. `spot` is a safe move.
  };

  Type type;
  Spot spot{};
  Proof proof{};
  std::optional<Count> ways{};  // To finish, where no domino is forced and they could be counted.
  bool is_guess = false;        // Most placements that seem to fit are not safe.
};

enum class Audience : std::uint8_t {
  nobody,  // Only the type and the ways are wanted, and no lesson is partial.
  player,  // A cell's value is worth a lesson of its own.
  reader,
};

// Takes a player through a puzzle. It remembers what it has told, and does not argue that again. Most calls may throw
// Stopped.
class Tutor {
 public:
  // The puzzle outlives it.
  Tutor(const Puzzle& puzzle, const Budget& budget);

  const Module& module() const { return candidates_.module(); }
  const Board& board() const { return candidates_.board(); }
  const Layout& layout() const { return candidates_.layout(); }

  // False, with none placed, if they overlap, lie off the board, or visibly break a rule.
  bool place_all(const Position& position);
  void place(const Placement& placement) { candidates_.place(placement); }
  bool can_finish();

  // For these the position can be finished. Of the facts, it keeps as told those that hold and are not yet plain.
  void recall(std::vector<Fact> facts);
  const std::vector<Fact>& told() const { return told_; }
  // It is not finished yet.
  Lesson next_lesson(Audience audience);

  // Why a position cannot be finished, or nothing if that is too long to say. If it can, it does not give away the
  // dominoes of the solution.
  Proof refute(std::span<const OptionId> solution);

 private:
  std::optional<Spot> find_forced(Completions& completions);
  void add_partial_finding(Lesson& lesson, Completions& completions, Audience audience);
  void remember(const Proof& proof);

  Budget budget_;
  StopScope scope_;
  Candidates candidates_;
  std::vector<Fact> told_;
  KnownSolutions known_;
};

// What anyone can see is wrong with a position.
struct VisibleFaults {
  Layout layout;                         // Of the other dominoes.
  std::vector<Placement> laid{};         // The same, one by one.
  std::vector<std::size_t> off_board{};  // By their index in the puzzle.
  std::vector<std::size_t> overlapping{};
  std::vector<RegionId> broken{};

  bool any() const { return !off_board.empty() || !overlapping.empty() || !broken.empty(); }
};

VisibleFaults find_visible_faults(const Board& board, const Position& position);

struct Move {
  std::size_t domino;  // Which of the puzzle's. Of identical ones, the first that is still in the tray.
  CellPair cells;      // Of its first and second half.
  bool either_way;     // It may as well be turned round.
};

// Lays the spot's domino in the position, and says which that is.
Move make_move(const Board& board, const Spot& spot, Position& position);

}  // namespace pips
