#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "ir/ids.h"
#include "ir/puzzle.h"

namespace pips {

using ValueSet = std::uint64_t;  // Bit v stands for a half with v pips.

// Identical dominoes, whichever way round they were written. The first of them gives the values their order.
struct Kind {
  std::array<int, 2> values;
  int copies;
};

// A kind of domino, one way round.
struct Tile {
  KindId kind;
  std::array<int, 2> values;
};

// Two neighboring cells, the upper or left one first.
using Edge = std::array<CellId, 2>;

// An edge as one of its cells sees it.
struct Link {
  EdgeId edge;
  CellId other;
  int side;  // Which of the edge's two cells is looking.
};

// A tile on an edge: values[i] lies on cells[i].
struct Placement {
  KindId kind;
  Edge cells;
  std::array<int, 2> values;
};

struct TotalBounds {
  std::int64_t low;
  std::int64_t high;
};

// A valid puzzle with dense ids. Cells are numbered in reading order, and regions as in the puzzle. There is an
// option for every tile on every edge, numbered `edge * tile count + tile`, so its id alone gives its placement.
class Board {
 public:
  explicit Board(std::shared_ptr<const Puzzle> puzzle);

  const Puzzle& puzzle() const { return *puzzle_; }

  std::size_t cell_count() const { return cells_.size(); }
  IdRange<CellId> cell_ids() const { return {cells_.size()}; }
  Cell cell(CellId id) const { return cells_[id].cell; }
  std::vector<Cell> cells(std::span<const CellId> ids) const;
  CellPair cell_pair(const Edge& ids) const { return {cell(ids[0]), cell(ids[1])}; }
  std::optional<CellId> find_cell(Cell cell) const;
  std::span<const Link> links(CellId id) const { return {cells_[id].links.data(), cells_[id].link_count}; }
  RegionId region_of(CellId id) const { return cells_[id].region; }

  IdRange<RegionId> region_ids() const { return {puzzle_->regions.size()}; }
  const Region& region(RegionId id) const { return puzzle_->regions[id]; }
  std::span<const CellId> cells_of(RegionId id) const {
    return {region_cells_.data() + region_starts_[id], region_starts_[id + 1] - region_starts_[id]};
  }
  // The totals that a sum, less or greater region allows, cut to what its cells could show. May be an empty range.
  std::optional<TotalBounds> total_bounds(RegionId id) const;

  IdRange<EdgeId> edge_ids() const { return {edges_.size()}; }
  const std::vector<Edge>& edges() const { return edges_; }
  IdRange<KindId> kind_ids() const { return {kinds_.size()}; }
  const std::vector<Kind>& kinds() const { return kinds_; }
  const std::vector<Tile>& tiles() const { return tiles_; }  // A kind's one or two tiles are neighbors.

  ValueSet values() const { return values_; }  // Those in the tray.
  int top() const { return top_; }             // The largest of them.

  std::size_t option_count() const { return edges_.size() * tiles_.size(); }
  OptionId option_of(EdgeId edge, TileId tile) const { return OptionId(edge * tiles_.size() + tile); }
  EdgeId edge_of(OptionId option) const { return EdgeId(option / static_cast<std::uint32_t>(tiles_.size())); }
  Placement placement(OptionId option) const {
    const Tile& tile = tiles_[option % static_cast<std::uint32_t>(tiles_.size())];
    return {tile.kind, edges_[edge_of(option)], tile.values};
  }
  // The option that puts the domino's first half on cells[0] and its second on cells[1], if tray and board have them.
  std::optional<OptionId> find_option(Domino domino, const CellPair& cells) const;

  // The chosen options as the puzzle's dominoes. Identical dominoes take their places in the options' order, and
  // options past a kind's copies are dropped.
  Position position_of(std::span<const OptionId> options) const;
  // The same for a whole solution. A domino that the options leave out is missing, for the checker to notice.
  Solution solution_of(std::span<const OptionId> options) const;

 private:
  struct CellInfo {
    Cell cell;
    RegionId region;
    std::uint32_t link_count;
    std::array<Link, 4> links;
  };

  void number_cells();
  void join_neighbors();
  void sort_tray();

  std::shared_ptr<const Puzzle> puzzle_;
  std::vector<CellInfo> cells_;
  std::vector<CellId> region_cells_;
  std::vector<std::uint32_t> region_starts_;
  std::vector<Edge> edges_;
  std::vector<Kind> kinds_;
  std::vector<KindId> domino_kinds_;
  std::vector<Tile> tiles_;
  ValueSet values_ = 0;
  int top_ = 0;
};

// "r2c3", "6-5" and "6-5 on r2c3-r2c4", for messages.
std::string name_of(const Board& board, CellId cell);
std::string name_of(const Board& board, KindId kind);
std::string name_of(const Board& board, const Placement& placement);

}  // namespace pips
