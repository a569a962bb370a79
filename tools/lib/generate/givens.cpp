#include "tools/lib/generate/givens.h"

#include <algorithm>
#include <map>

namespace pips {

Givens::Givens(Draft draft, int top, Symmetry symmetry)
    : draft_(std::move(draft)), board_(std::make_shared<Puzzle>(draft_.puzzle)), top_(top), symmetry_(symmetry) {
  for (const RegionId id : board_.region_ids()) {
    holds_open_cells_.push_back(holds_open_cells(board_.region(id)));
    if (board_.region(id).rule == Rule::open && !holds_open_cells_.back()) open_rules_.push_back(id);
  }
  placed_ = {std::vector<CellId>(board_.cell_count()), std::vector(board_.cell_count(), Planted::kBare)};
  for (std::size_t index = 0; index < draft_.placed.size(); ++index) {
    if (!draft_.placed[index]) continue;
    const CellId first = *board_.find_cell((*draft_.placed[index])[0]);
    const CellId second = *board_.find_cell((*draft_.placed[index])[1]);
    placed_.partners[first] = second;
    placed_.partners[second] = first;
    placed_.values[first] = draft_.puzzle.dominoes[index].first;
    placed_.values[second] = draft_.puzzle.dominoes[index].second;
  }
  list_kinds();
  find_borders();
  facing_.resize(board_.edges().size());
  if (symmetry == Symmetry::forbidden) find_squares();
}

void Givens::list_kinds() {
  const int values = largest_value() + 1;
  copies_.resize(values * (values + 1) / 2);
  for (const Domino domino : draft_.puzzle.dominoes) ++copies_[index_of(domino)];
  for (int high = 0; high < values; ++high)
    for (int low = 0; low <= high; ++low)
      if (copies({high, low}) > 0 || (high <= top_ && open_dominoes() > 0)) kinds_.push_back({high, low});
}

int Givens::side_of(CellId cell) const {
  if (is_open(cell)) return -1 - static_cast<int>(cell);
  const RegionId region = board_.region_of(cell);
  return board_.region(region).is_free() ? 0 : static_cast<int>(region) + 1;
}

void Givens::find_squares() {
  for (const EdgeId edge : board_.edge_ids()) {
    const auto [one, other] = board_.edges()[edge];
    for (const Link& beside : board_.links(one)) {
      if (beside.other == other) continue;
      for (const Link& across : board_.links(beside.other)) {
        if (across.other == one || !are_neighbors(board_.cell(across.other), board_.cell(other))) continue;
        if (side_of(one) == side_of(across.other) || side_of(other) == side_of(beside.other))
          facing_[edge].push_back(across.edge);
      }
    }
  }
}

void Givens::find_borders() {
  std::map<std::pair<int, int>, int> borders;
  for (const Edge& edge : board_.edges()) {
    const int one = side_of(edge[0]);
    const int other = side_of(edge[1]);
    border_count_ += borders.try_emplace(std::minmax(one, other), border_count_).second ? 1 : 0;
    crossings_.push_back({borders.at(std::minmax(one, other)), one == other, one > other});
  }
}

bool Givens::gives_nothing() const {
  return draft_.puzzle.dominoes.empty() && std::ranges::count(holds_open_cells_, false) == 0;
}

std::size_t Givens::index_of(Domino domino) const {
  const auto [low, high] = std::minmax(domino.first, domino.second);
  return high * (high + 1) / 2 + low;
}

Puzzle Givens::puzzle_around(const Planted& planted) const {
  Puzzle puzzle{{}, draft_.puzzle.regions};
  for (const RegionId id : open_rules_) {
    puzzle.regions[id].rule = Rule::sum;
    puzzle.regions[id].target = 0;
    for (const CellId cell : board_.cells_of(id)) puzzle.regions[id].target += planted.values[cell];
  }
  std::erase_if(puzzle.regions, holds_open_cells);
  for (const CellId cell : board_.cell_ids()) {
    const int value = planted.values[cell];
    const int other = planted.values[planted.partners[cell]];
    if (is_open(cell)) puzzle.regions.push_back({"", Rule::sum, value, {board_.cell(cell)}});
    if (cell < planted.partners[cell]) puzzle.dominoes.push_back({std::max(value, other), std::min(value, other)});
  }
  std::ranges::sort(puzzle.dominoes, {}, [&](Domino domino) { return index_of(domino); });
  return puzzle;
}

std::vector<int> values_on(std::span<const CellId> cells, const Planted& planted) {
  std::vector<int> values(cells.size());
  std::ranges::transform(cells, values.begin(), [&](CellId cell) { return planted.values[cell]; });
  return values;
}

Planted planted_from(const Board& board, std::span<const OptionId> options) {
  Planted planted{std::vector<CellId>(board.cell_count()), std::vector<int>(board.cell_count())};
  for (const OptionId option : options) {
    const Placement placement = board.placement(option);
    for (const int side : {0, 1}) {
      planted.partners[placement.cells[side]] = placement.cells[1 - side];
      planted.values[placement.cells[side]] = placement.values[side];
    }
  }
  return planted;
}

}  // namespace pips
