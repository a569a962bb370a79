#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "ir/module.h"
#include "passes/fact.h"

// Why options are in no solution, as data. tools/render puts it into words.
namespace pips {

// What a region, or with none the residual, may total.
struct Demand {
  std::optional<RegionId> region;
  std::int64_t low;
  std::int64_t high;

  bool operator==(const Demand&) const = default;
};

// Cells that are counted together, and the least or the most that they come to.
struct Share {
  std::vector<CellId> cells;
  int amount;

  bool operator==(const Share&) const = default;
};

// The total would be too high, or too low, as the other cells make at least, or at most, `others`.
struct CellBounds {
  Demand demand;
  bool too_high;
  std::int64_t others;
  std::vector<Share> groups{};  // Those of the other cells that are bounded together, and not one by one.
  int times = 1;                // The cell stands for this many equal ones.
};

// The same, where the other cells that are open get the smallest, or largest, of the halves that are unclaimed.
struct TrayBounds {
  Demand demand;
  bool too_high;
  int settled;  // The total of the cells that have one value left.
  int open;     // How many other cells there are.
  int rest;     // Their total.
};

// A placement puts `own` pips in the zone, and with the best halves of the other dominoes that makes `reach`.
struct SumBounds {
  Demand demand;
  bool inside;
  bool alone;  // It fills the zone.
  int own;
  std::int64_t reach;
};

// A value, or a domino, breaks the region's rule.
struct RuleBroken {
  enum class By : std::uint8_t {
    value,     // Wherever it lies there.
    mismatch,  // `other` cannot show it.
    repeat,    // `other` shows it.
    distance,  // It is too far from what `other` can show.
    mixed_halves,
    same_halves,
  };

  RegionId region;
  By by;
  std::optional<CellId> other{};
};

// An equals region needs more halves of one value than it can have.
struct TooFewHalves {
  RegionId region;
  int value;
  int needed;
  int usable;
  bool of_unclaimed;  // Otherwise of the whole tray.
};

// The value is in no way to fill the region.
struct NoFill {
  RegionId region;
  std::vector<std::vector<int>> fills;  // The ways that there are, each in rising order, unless they are many.
  bool many;
};

// The tray has `supply` halves with these values, and the shares take at least so many of them. Or else they are the
// only other homes for them, and take at most so many.
struct HalfCount {
  ValueSet values;
  int supply;
  std::vector<Share> shares;
  bool homes = false;
};

// As many cells as dominoes need each other: no other domino fits the cells, or else the dominoes fit nowhere else.
struct Reservation {
  Few<KindId> kinds;
  Few<CellId> cells;
  bool by_cells;
};

// A domino would cut off these cells.
struct OddPart {
  std::vector<CellId> cells;
};

// Cells of one color of a checkerboard, and all that they can pair with (Hall's theorem). If there are as many
// partners, none is free for another cell; if fewer, there is no tiling.
struct HallSet {
  std::vector<CellId> cells;
  std::vector<CellId> partners;
};

// The option alone weighs more than the item allows.
struct TooHeavy {
  ItemId item;
  std::int64_t weight;
};

// With the option, the item would get at least `total`, which is above its upper bound.
struct Overshoot {
  ItemId item;
  std::int64_t total;
};

// With the option, the item could get no more than `reach`, which is below its lower bound.
struct Shortfall {
  ItemId item;
  std::int64_t reach;
};

// The pass gives no argument, as one from outside the project need not.
struct Unexplained {};

using Argument = std::variant<Unexplained, CellBounds, TrayBounds, SumBounds, RuleBroken, TooFewHalves, NoFill,
                              HalfCount, Reservation, OddPart, HallSet, TooHeavy, Overshoot, Shortfall>;

// The fact follows by the argument from the premises, the rules and the tray. Where it is Excluded, the argument may
// rest on any of the options that were left.
struct Reason {
  Argument argument;
  Fact fact = Excluded{};
  std::vector<Fact> premises{};

  // Adds a premise, unless it leaves every value in the tray.
  void rest_on(const Board& board, CellId cell, ValueSet values) {
    if ((board.values() & ~values) != 0) premises.emplace_back(Shows{cell, values & board.values()});
  }
};

// The cells that the argument is about.
std::vector<CellId> cells_of(const Module& module, const Argument& argument);

}  // namespace pips
