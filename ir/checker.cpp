#include "ir/checker.h"

#include <algorithm>

#include "ir/support/format.h"

namespace pips {

Checker::Checker(const Puzzle& puzzle) : puzzle_(&puzzle), names_(puzzle) {
  for (const Region& region : puzzle.regions)
    for (const Cell cell : region.cells) slots_.push_back({cell, static_cast<int>(slots_.size())});
  std::ranges::sort(slots_, {}, &Slot::cell);
}

std::optional<std::string> Checker::fault_in(const Solution& solution) {
  if (solution.size() != puzzle_->dominoes.size())
    return format("{} of the {} dominoes are placed", solution.size(), puzzle_->dominoes.size());

  constexpr int kBare = -1;
  values_.assign(slots_.size(), kBare);
  for (std::size_t index = 0; index < solution.size(); ++index) {
    const auto [first, second] = puzzle_->dominoes[index];
    const CellPair& cells = solution[index];
    if (!are_neighbors(cells[0], cells[1]))
      return format("{}-{} lies on {} and {}, which are not neighbors", first, second, names_.name(cells[0]),
                    names_.name(cells[1]));
    for (const auto& [cell, value] : {std::pair(cells[0], first), std::pair(cells[1], second)}) {
      const auto slot = std::ranges::lower_bound(slots_, cell, {}, &Slot::cell);
      if (slot == slots_.end() || slot->cell != cell)
        return format("{}-{} lies on {}, which is off the board", first, second, names_.name(cell));
      if (values_[slot->index] != kBare) return format("two dominoes lie on {}", names_.name(cell));
      values_[slot->index] = value;
    }
  }

  std::span<const int> rest = values_;
  for (const Region& region : puzzle_->regions) {
    const std::span<const int> values = rest.first(region.cells.size());
    rest = rest.subspan(values.size());
    if (!region.info().holds(values, region.target)) return breach_of(region, values);
  }
  return std::nullopt;
}

}  // namespace pips
