#include "tests/support/brute_force.h"

#include <map>

namespace pips::testing {
namespace {

struct SubsetSearch {
  const Cover& cover;
  std::vector<OptionId> chosen{};
  SolutionSet found{};

  bool chosen_satisfy(bool lower_bounds_too) const {
    std::vector<std::int64_t> totals(cover.item_count());
    std::vector<std::set<Color>> colors(cover.item_count());
    for (const OptionId option : chosen) {
      for (const Entry entry : cover.entries(option))
        totals[entry.item] += entry.color() == 0 ? entry.weight() : colors[entry.item].insert(entry.color()).second;
    }
    for (const ItemId item : cover.item_ids())
      if (totals[item] > cover.item(item).high || (lower_bounds_too && totals[item] < cover.item(item).low))
        return false;
    return true;
  }

  void extend(std::size_t from) {
    if (!chosen_satisfy(false)) return;
    if (chosen_satisfy(true)) found.insert(sorted_options(chosen));
    for (std::size_t option = from; option < cover.option_id_count(); ++option) {
      if (!cover.options().contains(OptionId(option))) continue;
      chosen.emplace_back(option);
      extend(option + 1);
      chosen.pop_back();
    }
  }
};

struct TilingSearch {
  static constexpr int kBare = -1;
  const Board& board;
  std::map<Cell, int> values{};
  std::vector<Domino> tray = board.puzzle().dominoes;
  std::vector<OptionId> chosen{};
  std::set<OptionList> found{};  // Doubles and identical dominoes reach one solution several times.

  bool rules_hold() const {
    return std::ranges::all_of(board.puzzle().regions, [&](const Region& region) {
      std::vector<int> shown;
      shown.reserve(region.cells.size());
      for (const Cell cell : region.cells) shown.push_back(values.at(cell));
      return rule_info(region.rule).holds(shown, region.target);
    });
  }

  void place(Domino domino, const CellPair& cells) {
    values[cells[0]] = domino.first;
    values[cells[1]] = domino.second;
    chosen.push_back(board.find_option(domino, cells).value());
    extend();
    chosen.pop_back();
    values[cells[0]] = values[cells[1]] = kBare;
  }

  void extend() {
    const auto bare = std::ranges::find(values, kBare, &std::pair<const Cell, int>::second);
    if (bare == values.end()) {
      if (rules_hold()) found.insert(sorted_options(chosen));
      return;
    }
    const Cell cell = bare->first;
    for (const Cell other : {Cell{cell.row, cell.column + 1}, Cell{cell.row + 1, cell.column}}) {
      if (!values.contains(other) || values[other] != kBare) continue;
      for (std::size_t index = 0; index < tray.size(); ++index) {
        const Domino domino = tray[index];
        tray.erase(tray.begin() + index);
        place(domino, {cell, other});
        place(domino, {other, cell});
        tray.insert(tray.begin() + index, domino);
      }
    }
  }
};

}  // namespace

OptionList sorted_options(std::span<const OptionId> options) {
  OptionList list(options.begin(), options.end());
  std::ranges::sort(list);
  return list;
}

Sink collect_into(SolutionSet& solutions) {
  return [&solutions](std::span<const OptionId> options) {
    solutions.insert(sorted_options(options));
    return true;
  };
}

SolutionSet brute_force(const Cover& cover) {
  SubsetSearch search{cover};
  search.extend(0);
  return search.found;
}

SolutionSet brute_force(const Board& board) {
  TilingSearch search{board};
  for (const Region& region : board.puzzle().regions)
    for (const Cell cell : region.cells) search.values[cell] = TilingSearch::kBare;
  search.extend();
  return {search.found.begin(), search.found.end()};
}

}  // namespace pips::testing
