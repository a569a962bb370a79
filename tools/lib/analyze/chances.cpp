#include "tools/lib/analyze/chances.h"

#include <algorithm>

namespace pips {

RuleChances::RuleChances(const std::vector<Domino>& tray) : totals_{{kCertain}, {}} {
  std::vector<Chance>& values = totals_[1];
  for (const auto [first, second] : tray) {
    values.resize(std::max<std::size_t>(values.size(), std::max(first, second) + 1));
    for (const int value : {first, second}) values[value] += kCertain / (2 * tray.size());
  }
}

double RuleChances::of(Rule rule, std::int64_t target, std::size_t cells) {
  const RuleInfo& info = rule_info(rule);
  const Chance chance = info.total != TotalRule::none ? of_total(info, target, cells)
                        : info.all_equal              ? of_all_equal(cells)
                        : info.all_different          ? of_all_different(cells)
                                                      : kCertain;
  return static_cast<double>(std::max<Chance>(chance, 1)) / kCertain;
}

RuleChances::Chance RuleChances::of_total(const RuleInfo& rule, std::int64_t target, std::size_t cells) {
  while (totals_.size() <= cells) {
    const std::vector<Chance>& values = totals_[1];
    const std::vector<Chance>& fewer = totals_.back();
    std::vector<Chance> totals(fewer.size() + values.size() - 1);
    for (std::size_t total = 0; total < fewer.size(); ++total)
      for (std::size_t value = 0; value < values.size(); ++value)
        totals[total + value] += fewer[total] * values[value] >> kPoint;
    totals_.push_back(std::move(totals));
  }
  Chance chance = 0;
  for (std::int64_t total = 0; total < std::ssize(totals_[cells]); ++total)
    if (rule.total == (total == target ? TotalRule::exactly : total < target ? TotalRule::below : TotalRule::above))
      chance += totals_[cells][total];
  return chance;
}

RuleChances::Chance RuleChances::of_all_equal(std::size_t cells) const {
  Chance chance = 0;
  for (const Chance value : totals_[1]) {
    Chance power = kCertain;
    for (std::size_t cell = 0; cell < cells; ++cell) power = power * value >> kPoint;
    chance += power;
  }
  return chance;
}

RuleChances::Chance RuleChances::of_all_different(std::size_t cells) const {
  std::vector<Chance> chances(cells + 1);  // That so many cells show different values, of those met so far.
  chances[0] = kCertain;
  for (const Chance value : totals_[1])
    for (std::size_t count = cells; count > 0; --count)
      chances[count] += count * (chances[count - 1] * value >> kPoint);
  return chances[cells];
}

double expected_solutions(const Puzzle& puzzle, RuleChances& chances) {
  double expected = 1;
  for (const Domino domino : puzzle.dominoes) expected *= domino.first == domino.second ? 1 : 2;
  for (const Region& region : puzzle.regions) expected *= chances.of(region.rule, region.target, region.cells.size());
  return expected;
}

}  // namespace pips
