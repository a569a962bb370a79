#include "passes/region_fill.h"

#include "ir/support/format.h"
#include "passes/passes.h"

namespace pips {
namespace {

constexpr std::size_t kMostFills = 400;  // Three open cells of a double-six set.

struct FillSearch {
  const Region& region;
  std::span<const ValueSet> choices;
  HalfCounts& halves;
  const std::function<void(std::span<const int>)>& visit;
  std::vector<int> values;
  std::vector<ValueSet> used;

  void extend(std::size_t cell) {
    if (cell == choices.size()) {
      if (!rule_info(region.rule).holds(values, region.target)) return;
      for (std::size_t index = 0; index < values.size(); ++index) used[index] |= bit(values[index]);
      if (visit) visit(values);
      return;
    }
    for (const int value : SetBits{choices[cell]}) {
      values[cell] = value;
      if (--halves[value] >= 0) extend(cell + 1);
      ++halves[value];
    }
  }
};

}  // namespace

std::optional<std::vector<ValueSet>> try_fills(const Region& region, std::span<const ValueSet> choices,
                                               HalfCounts halves,
                                               const std::function<void(std::span<const int>)>& visit) {
  std::size_t fills = 1;
  for (const ValueSet values : choices)
    if ((fills *= std::popcount(values)) > kMostFills) return std::nullopt;
  FillSearch search{
      region, choices, halves, visit, std::vector<int>(choices.size()), std::vector<ValueSet>(choices.size())};
  search.extend(0);
  return std::move(search.used);
}

// Bounds see only a region's least and largest totals. Where its cells have few values left, every way to fill it can
// be tried, from the halves that settled cells elsewhere have not claimed, and a value that is in none goes.
void prune_by_region_fills(PassContext& context) {
  const Board& board = context.board();
  HalfCounts spare = halves_in_tray(board);
  std::vector<ValueSet> values;
  for (const CellId cell : board.cell_ids()) {
    values.push_back(context.values_at(cell));
    if (std::has_single_bit(values.back())) --spare[std::countr_zero(values.back())];
  }
  std::vector<ValueSet> choices;
  for (const RegionId id : board.region_ids()) {
    const Rule rule = board.region(id).rule;
    const auto cells = board.cells_of(id);
    if (rule == Rule::empty || rule == Rule::equals) continue;  // Other passes leave nothing to find there.
    HalfCounts halves = spare;
    choices.clear();
    for (const CellId cell : cells) {
      choices.push_back(values[cell]);
      if (std::has_single_bit(values[cell])) ++halves[std::countr_zero(values[cell])];
    }
    const auto used = try_fills(board.region(id), choices, halves);
    for (std::size_t index = 0; used && index < cells.size(); ++index)
      context.keep_values(cells[index], (*used)[index], [&](int value) {
        return region_reason(board, id,
                             format("no way to fill it puts a {} on {}", value, name_of(board, cells[index])));
      });
  }
}

}  // namespace pips
