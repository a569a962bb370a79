#include "ir/board.h"

#include <algorithm>
#include <utility>

#include "ir/limits.h"
#include "ir/support/bits.h"
#include "ir/support/format.h"
#include "ir/support/text.h"

namespace pips {

Board::Board(std::shared_ptr<const Puzzle> puzzle) : puzzle_(std::move(puzzle)) {
  number_cells();
  join_neighbors();
  sort_tray();
}

void Board::number_cells() {
  // Sorting whole words is several times faster than sorting cells: row, column, region, place in region_cells_.
  constexpr int kIndexBits = 11;
  constexpr int kCoordinateBits = 21;
  static_assert(limits::kCells <= bit(kIndexBits) && 2 * limits::kCoordinate < bit(kCoordinateBits));
  std::vector<std::uint64_t> keys;
  keys.reserve(2 * puzzle_->dominoes.size());
  region_starts_.reserve(puzzle_->regions.size() + 1);
  for (const RegionId id : region_ids()) {
    region_starts_.push_back(keys.size());
    for (const Cell cell : region(id).cells) {
      const std::uint64_t row = cell.row + limits::kCoordinate;
      const std::uint64_t place = row << kCoordinateBits | (cell.column + limits::kCoordinate);
      keys.push_back((place << kIndexBits | id) << kIndexBits | keys.size());
    }
  }
  region_starts_.push_back(keys.size());
  std::ranges::sort(keys);

  cells_.resize(keys.size());
  region_cells_.resize(keys.size());
  for (const CellId id : cell_ids()) {
    const std::size_t index = keys[id] & low_bits(kIndexBits);
    const RegionId owner(keys[id] >> kIndexBits & low_bits(kIndexBits));
    cells_[id].cell = region(owner).cells[index - region_starts_[owner]];
    cells_[id].region = owner;
    region_cells_[index] = id;
  }
}

void Board::join_neighbors() {
  edges_.reserve(2 * cells_.size());
  const auto join_if_at = [&](CellId from, std::size_t to, Cell wanted) {
    if (to == cells_.size() || cells_[to].cell != wanted) return;
    const EdgeId edge(edges_.size());
    edges_.push_back({from, CellId(to)});
    cells_[from].links[cells_[from].link_count++] = {edge, CellId(to), 0};
    cells_[to].links[cells_[to].link_count++] = {edge, from, 1};
  };
  std::size_t below = 0;
  for (const CellId id : cell_ids()) {
    const auto [row, column] = cell(id);
    while (below < cells_.size() && cells_[below].cell < Cell{row + 1, column}) ++below;
    join_if_at(id, id + 1, {row, column + 1});
    join_if_at(id, below, {row + 1, column});
  }
}

void Board::sort_tray() {
  kinds_.reserve(puzzle_->dominoes.size());
  domino_kinds_.reserve(puzzle_->dominoes.size());
  tiles_.reserve(2 * puzzle_->dominoes.size());
  for (const auto [first, second] : puzzle_->dominoes) {
    const auto same = [sum = first + second, one = first](const Kind& kind) {
      return kind.values[0] + kind.values[1] == sum && (kind.values[0] == one || kind.values[1] == one);
    };
    const KindId kind(std::ranges::find_if(kinds_, same) - kinds_.begin());
    if (kind == kinds_.size()) {
      kinds_.push_back({{first, second}, 0});
      tiles_.push_back({kind, {first, second}});
      if (first != second) tiles_.push_back({kind, {second, first}});
    }
    ++kinds_[kind].copies;
    domino_kinds_.push_back(kind);
    values_ |= bit(first) | bit(second);
    top_ = std::max({top_, first, second});
  }
}

std::vector<Cell> Board::cells(std::span<const CellId> ids) const {
  return list_of<Cell>(ids, [&](CellId id) { return cell(id); });
}

std::optional<CellId> Board::find_cell(Cell cell) const {
  const auto found = std::ranges::lower_bound(cells_, cell, {}, &CellInfo::cell);
  if (found == cells_.end() || found->cell != cell) return std::nullopt;
  return CellId(found - cells_.begin());
}

std::optional<TotalBounds> Board::total_bounds(RegionId id) const {
  const Region& bounded = region(id);
  const std::int64_t most = std::ssize(bounded.cells) * top_;
  const auto within_reach = [&](std::int64_t low, std::int64_t high) {
    return TotalBounds{std::clamp<std::int64_t>(low, 0, most + 1), std::clamp<std::int64_t>(high, -1, most)};
  };
  switch (bounded.info().total) {
    case TotalRule::exactly: return within_reach(bounded.target, bounded.target);
    case TotalRule::below: return within_reach(0, bounded.target - 1);
    case TotalRule::above: return within_reach(bounded.target + 1, most);
    default: return std::nullopt;
  }
}

std::optional<OptionId> Board::find_option(Domino domino, const CellPair& cells) const {
  const std::optional<CellId> from = find_cell(cells[0]);
  if (!from) return std::nullopt;
  for (const Link& link : links(*from)) {
    if (cell(link.other) != cells[1]) continue;
    for (const TileId tile : IdRange<TileId>{tiles_.size()})
      if (tiles_[tile].values[link.side] == domino.first && tiles_[tile].values[1 - link.side] == domino.second)
        return option_of(link.edge, tile);
  }
  return std::nullopt;
}

Position Board::position_of(std::span<const OptionId> options) const {
  Position position(domino_kinds_.size());
  for (const OptionId option : options) {
    const Placement placed = placement(option);
    // Kinds are numbered as they first appear, so no domino of kind k comes before the kth.
    for (std::size_t domino = placed.kind; domino < position.size(); ++domino) {
      if (domino_kinds_[domino] != placed.kind || position[domino]) continue;
      const int side = puzzle_->dominoes[domino].first == placed.values[0] ? 0 : 1;
      position[domino] = CellPair{cell(placed.cells[side]), cell(placed.cells[1 - side])};
      break;
    }
  }
  return position;
}

Solution Board::solution_of(std::span<const OptionId> options) const {
  Solution solution;
  solution.reserve(options.size());
  for (const std::optional<CellPair>& cells : position_of(options))
    if (cells) solution.push_back(*cells);
  return solution;
}

std::string name_of(const Board& board, CellId cell) { return CellNames(board.puzzle()).name(board.cell(cell)); }

std::string name_of(const Board& board, KindId kind) {
  return format("{}-{}", board.kinds()[kind].values[0], board.kinds()[kind].values[1]);
}

std::string name_of(const Board& board, const Placement& placement) {
  return format("{}-{} on {}-{}", placement.values[0], placement.values[1], name_of(board, placement.cells[0]),
                name_of(board, placement.cells[1]));
}

}  // namespace pips
