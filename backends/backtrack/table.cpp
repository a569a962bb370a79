#include "backends/backtrack/table.h"

#include <algorithm>

namespace pips::backtrack {

Table::Table(const Puzzle& puzzle) {
  for (const Region& region : puzzle.regions) {
    for (const Cell cell : region.cells) squares_.push_back({cell, static_cast<int>(areas_.size())});
    areas_.push_back({&region});
  }
  std::ranges::sort(squares_, {}, &Square::cell);
  for (int one = 0; one < cell_count(); ++one)
    for (int other = 0; other < cell_count(); ++other)
      if (are_neighbors(cell(one), cell(other))) squares_[one].neighbors.push_back(other);

  for (const Domino domino : puzzle.dominoes) {
    const Domino upright{std::max(domino.first, domino.second), std::min(domino.first, domino.second)};
    const auto pile = std::ranges::find(tray_, upright, &Pile::domino);
    ++(pile == tray_.end() ? tray_.emplace_back(Pile{upright, 0}) : *pile).left;
    top_ = std::max(top_, upright.first);
  }
}

void Table::lay(const Move& move) {
  put(move.cells[0], tray_[move.pile].domino.first);
  put(move.cells[1], tray_[move.pile].domino.second);
  --tray_[move.pile].left;
}

void Table::lift(const Move& move) {
  take(move.cells[1]);
  take(move.cells[0]);
  ++tray_[move.pile].left;
}

bool Table::is_legal(const Move& move) {
  bool legal = put(move.cells[0], tray_[move.pile].domino.first);
  if (legal) {
    legal = put(move.cells[1], tray_[move.pile].domino.second);
    take(move.cells[1]);
  }
  take(move.cells[0]);
  return legal;
}

// Returns whether the cell's region may still hold.
bool Table::put(int index, int value) {
  Area& area = areas_[squares_[index].area];
  squares_[index].open = false;
  area.values.push_back(value);
  area.total += value;
  return may_still_hold(area);
}

void Table::take(int index) {
  Area& area = areas_[squares_[index].area];
  squares_[index].open = true;
  area.total -= area.values.back();
  area.values.pop_back();
}

bool Table::may_still_hold(const Area& area) const {
  const std::int64_t target = area.region->target;
  const std::int64_t most = area.total + area.open() * top_;
  const int last = area.values.back();
  const auto holds_so_far = [&] { return rule_info(area.region->rule).holds(area.values, target); };
  switch (area.region->rule) {
    case Rule::empty: return true;
    case Rule::sum: return area.total <= target && most >= target;
    case Rule::less: return area.total < target;
    case Rule::greater: return most > target;
    case Rule::equals: return last == area.values.front();
    case Rule::unequal: return std::ranges::count(area.values, last) == 1;
    case Rule::odd:
    case Rule::even: return holds_so_far();
    default: return area.open() > 0 || holds_so_far();  // Right for any rule.
  }
}

}  // namespace pips::backtrack
