#include "passes/reason.h"

#include "passes/zone.h"

namespace pips {

std::vector<CellId> cells_of(const Module& module, const Argument& argument) {
  if (!module.board) return {};
  const Board& board = *module.board;
  const auto listed = [](const auto& cells) { return std::vector<CellId>(cells.begin(), cells.end()); };
  return std::visit(
      [&](const auto& made) -> std::vector<CellId> {
        if constexpr (requires { made.demand; }) {
          return made.demand.region ? listed(board.cells_of(*made.demand.region))
                                    : listed(Residual(board).zone().cells);
        } else if constexpr (requires { made.region; }) {
          return listed(board.cells_of(made.region));
        } else if constexpr (requires { made.shares; }) {
          std::vector<CellId> cells;
          for (const Share& share : made.shares) cells.insert(cells.end(), share.cells.begin(), share.cells.end());
          return cells;
        } else if constexpr (requires { made.cells; }) {
          return listed(made.cells);
        } else if constexpr (!requires { made.item; }) {
          return {};
        } else {
          const ItemRole role = module.roles[made.item];
          if (role.type == ItemRole::Type::total) return listed(board.cells_of(RegionId(role.subject)));
          if (role.type == ItemRole::Type::cell) return {CellId(role.subject)};
          return {};
        }
      },
      argument);
}

}  // namespace pips
