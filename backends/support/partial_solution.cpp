#include "backends/support/partial_solution.h"

#include <numeric>

namespace pips {

PartialSolution::PartialSolution(Problem& problem)
    : survey_(problem.survey),
      incidence_(problem.incidence()),
      items_(survey_.item_count()),
      options_(survey_.option_count()),
      live_(options_.size()) {
  std::iota(options_.begin(), options_.end(), 0);
  places_ = options_;
  for (Word item = 0; item < items_.size(); ++item) {
    if (survey_.item(item).kind == ItemKind::unused) continue;
    Left& left = items_[item] = {survey_.bounds(item).low, survey_.bounds(item).high, 0, survey_.item(item).options};
    for (const Use use : incidence_.columns[item]) left.supply += std::max(use.amount, 0);
    urgent_.push_back(item);
  }
}

void PartialSolution::exclude(Word option) {
  const Word last = options_[--live_];
  options_[places_[last] = places_[option]] = last;
  options_[places_[option] = live_] = option;
  const std::span<const Entry> entries = incidence_.rows[option];
  steps_ += 2 * entries.size() + 2;  // With its undoing.
  for (const Entry entry : entries) {
    Left& left = items_[entry.item];
    left.supply -= entry.weight();
    --left.options;
    if (left.need > 0 && (left.options == 1 || left.supply < left.need)) urgent_.push_back(entry.item);
  }
}

void PartialSolution::take(Word option) {
  taken_.push_back(option);
  for (const Entry entry : incidence_.rows[option]) {
    items_[entry.item].need -= entry.weight();
    items_[entry.item].room -= entry.weight();
  }
  exclude(option);
  for (const Entry entry : incidence_.rows[option]) {
    const Left& left = items_[entry.item];
    const bool colored = survey_.item(entry.item).kind == ItemKind::colored;
    if (left.options == 0 || (!colored && left.room >= survey_.item(entry.item).most)) continue;
    steps_ += incidence_.columns[entry.item].size();
    for (const Use use : incidence_.columns[entry.item])
      if (is_live(use.option) && (colored ? use.amount > 0 || use.amount != entry.amount : use.amount > left.room))
        exclude(use.option);
  }
}

bool PartialSolution::propagate() {
  while (!urgent_.empty()) {
    const Word item = urgent_.back();
    urgent_.pop_back();
    const Left& left = items_[item];
    if (left.supply < left.need) return false;
    if (left.need > 0 && left.options == 1)
      take(std::ranges::find_if(incidence_.columns[item], [&](Use use) { return is_live(use.option); })->option);
  }
  return true;
}

void PartialSolution::undo(Mark mark) {
  urgent_.clear();
  for (; live_ < mark.live; ++live_) {
    for (const Entry entry : incidence_.rows[options_[live_]]) {
      items_[entry.item].supply += entry.weight();
      ++items_[entry.item].options;
    }
  }
  for (; taken_.size() > mark.taken; taken_.pop_back()) {
    for (const Entry entry : incidence_.rows[taken_.back()]) {
      items_[entry.item].need += entry.weight();
      items_[entry.item].room += entry.weight();
    }
  }
}

Work PartialSolution::spent() const {
  constexpr Work kWorkPerStep = 1.5;  // For one entry. Measured on assignments, queens and tilings.
  return kWorkPerStep * static_cast<double>(steps_);
}

}  // namespace pips
