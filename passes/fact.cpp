#include "passes/fact.h"

#include <boost/hana/functional/overload.hpp>

namespace pips {
namespace {

std::uint64_t tiles_of(const Board& board, const Spot& spot, const TileBlock& block) {
  const Placement& placement = spot.placement;
  return spot.either_way ? block.of_kind(board.kinds()[placement.kind])
                         : block.with_value(0, placement.values[0]) & block.with_value(1, placement.values[1]);
}

}  // namespace

std::uint64_t tiles_ruled_out(const Board& board, const Fact& fact, EdgeId edge, const TileBlock& block) {
  const Edge& cells = board.edges()[edge];
  const std::uint64_t all = block.all();
  const auto covers = [&](CellId cell) { return has_cell(cells, cell); };
  const auto where = [](bool condition, std::uint64_t tiles) { return condition ? tiles : 0; };
  return std::visit(
      boost::hana::overload(
          [](const Excluded&) { return std::uint64_t{0}; },
          [&](const Shows& shows) {
            return covers(shows.cell) ? block.with_values(cells[1] == shows.cell, board.values() & ~shows.values) : 0;
          },
          [&](const Paired& pair) { return where(covers(pair.cell) != covers(pair.partner), all); },
          [&](const Apart& apart) { return where(cells == apart.cells, all); },
          [&](const Totals& totals) {
            return bits_where(where(cells == totals.cells, all), [&](int index) {
              const int total = block.tile(index).values[0] + block.tile(index).values[1];
              return total < totals.low || total > totals.high;
            });
          },
          [&](const CoveredBy& covered) {
            std::uint64_t tiles = where(covers(covered.cell), all);
            for (const KindId kind : covered.kinds) tiles &= ~block.of_kind(board.kinds()[kind]);
            return tiles;
          },
          [&](const Confined& confined) {
            return where(std::ranges::none_of(confined.cells, covers), block.of_kind(board.kinds()[confined.kind]));
          },
          [&](const Lies& lies) {
            const Placement& own = lies.spot.placement;
            if (cells == own.cells) return all & ~tiles_of(board, lies.spot, block);
            if (covers(own.cells[0]) || covers(own.cells[1])) return all;
            return where(board.kinds()[own.kind].copies == 1, block.of_kind(board.kinds()[own.kind]));
          },
          [&](const Avoids& avoids) {
            return where(cells == avoids.spot.placement.cells, tiles_of(board, avoids.spot, block));
          },
          [&](const Impossible&) { return all; }),
      fact);
}

Few<CellId> cells_of(const Fact& fact) {
  return std::visit(
      [](const auto& known) -> Few<CellId> {
        if constexpr (requires { known.partner; }) {
          return {known.cell, known.partner};
        } else if constexpr (requires { known.cell; }) {
          return {known.cell};
        } else if constexpr (requires { known.cells; }) {
          return {known.cells.begin(), known.cells.end()};
        } else if constexpr (requires { known.spot; }) {
          return {known.spot.placement.cells[0], known.spot.placement.cells[1]};
        } else {
          return {};
        }
      },
      fact);
}

}  // namespace pips
