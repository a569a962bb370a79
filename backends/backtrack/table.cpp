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
  const RuleInfo& rule = area.region->info();
  // The running total and the last value spare a look at all of the values.
  switch (rule.total) {
    case TotalRule::exactly: return area.total <= target && most >= target;
    case TotalRule::below: return area.total < target;
    case TotalRule::above: return most > target;
    case TotalRule::none: break;
  }
  if (area.open() == 0) return rule.holds(area.values, target);
  const int last = area.values.back();
  if (rule.all_equal) return last == area.values.front();
  if (rule.all_different) return std::ranges::count(area.values, last) == 1;
  return rule.allows == nullptr || rule.allows(last, target);
}

}  // namespace pips::backtrack
