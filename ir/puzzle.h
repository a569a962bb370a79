#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ir/rule.h"

namespace pips {

struct Cell {
  int row;
  int column;

  auto operator<=>(const Cell&) const = default;  // NOLINT(modernize-use-nullptr): it mistakes the implied 0.
};

bool are_neighbors(Cell one, Cell other);

struct Domino {
  int first;
  int second;

  bool operator==(const Domino&) const = default;
};

// As in the NYT's files.
inline std::array<int, 2> as_json(Cell cell) { return {cell.row, cell.column}; }
inline std::array<int, 2> as_json(Domino domino) { return {domino.first, domino.second}; }

struct Region {
  std::string name{};  // Distinct, ignoring case. Empty for free cells, whose rule is `empty`.
  Rule rule = Rule::empty;
  std::int64_t target = 0;
  std::vector<Cell> cells{};

  const RuleInfo& info() const { return rule_info(rule); }
  bool is_free() const { return rule == Rule::empty; }
  bool all_equal() const { return info().all_equal; }
  bool all_different() const { return info().all_different; }
  bool has_exact_total() const { return info().total == TotalRule::exactly; }

  bool operator==(const Region&) const = default;
};

// Whether it holds a draft's cells that are not yet in any region.
inline bool holds_open_cells(const Region& region) { return region.rule == Rule::open && region.name.empty(); }

// The board is the regions' cells. A valid puzzle keeps to ir/limits.h, has two cells for each of at least one
// domino, and has no region that is empty or overlaps another.
struct Puzzle {
  std::vector<Domino> dominoes;
  std::vector<Region> regions;

  bool operator==(const Puzzle&) const = default;
};

// Where a domino's first and second half lie.
using CellPair = std::array<Cell, 2>;
// One pair for each domino, in the puzzle's order.
using Solution = std::vector<CellPair>;
// The same, with nothing for a domino that is still in the tray.
using Position = std::vector<std::optional<CellPair>>;

inline Position as_position(const Solution& solution) { return {solution.begin(), solution.end()}; }
std::size_t placed_count(const Position& position);
std::vector<Cell> cells_in(const Puzzle& puzzle);

// A, B, ... Z, AA, AB, ...: the name of the nth region with a rule, where the puzzle's author gave none.
std::string default_region_name(std::size_t index);

// Completes "region A must ...": "total less than 5".
std::string demand_of(const Region& region);
// The region's rule as the game shows it: "<5".
std::string badge_of(const Region& region);
// "region A must total 5, but shows 1 3"
std::string breach_of(const Region& region, std::span<const int> values);

// Cells as people name them: r1c1 is the top left corner of the box around the board.
class CellNames {
 public:
  explicit CellNames(const Puzzle& puzzle);

  Cell corner() const { return corner_; }
  std::string name(Cell cell) const;
  // The cell that the text names, on the board or not.
  std::optional<Cell> parse(std::string_view text) const;

 private:
  Cell corner_;
};

}  // namespace pips
