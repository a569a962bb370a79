#include "tools/lib/hints/take_back.h"

#include "ir/support/text.h"
#include "tools/lib/search/ask.h"

namespace pips {
namespace {

// The solutions that lack at most `lacking` of the placed options. Each of those is charged to its first cell, where
// every other option pays for it.
Cover keeping_all_but(const Module& module, const std::vector<OptionId>& placed, Weight lacking) {
  const Board& board = *module.board;
  std::vector<Weight> charged(board.cell_count());
  for (const OptionId option : placed) ++charged[board.placement(option).cells[0]];
  Cover cover = module.cover;
  const ItemId item = cover.add_primary(0, lacking);
  for (const OptionId option : cover.options()) {
    const Edge cells = board.placement(option).cells;
    const Weight cost = charged[cells[0]] + charged[cells[1]] - static_cast<Weight>(std::ranges::count(placed, option));
    if (cost > 0) cover.extend_option(option, Entry::weighted(item, cost));
  }
  return cover;
}

}  // namespace

std::optional<Repair> fewest_to_take_back(const Puzzle& puzzle, const Position& position, const Budget& budget) {
  const Module module = prepared(puzzle);
  std::vector<std::optional<OptionId>> options(position.size());
  std::vector<OptionId> placed;  // Those that could be right, each once: identical dominoes share their options.
  for (std::size_t index = 0; index < position.size(); ++index) {
    const auto option =
        position[index] ? module.board->find_option(puzzle.dominoes[index], *position[index]) : std::nullopt;
    if (!option || !module.cover.options().contains(*option) || std::ranges::count(placed, *option) > 0) continue;
    options[index] = option;
    placed.push_back(*option);
  }

  std::optional<Options> best = first_solution(module.cover, budget);
  if (!best) return std::nullopt;
  const auto keeps = [&](OptionId option) { return std::ranges::count(*best, option) > 0; };
  const auto lacking = static_cast<Weight>(std::ssize(placed) - std::ranges::count_if(placed, keeps));
  // Upwards, since players make few mistakes and a tight bound prunes the most.
  std::optional<Options> better;
  for (Weight allowed = 0; allowed < lacking && !better; ++allowed)
    better = first_solution(keeping_all_but(module, placed, allowed), budget);
  if (better) best = std::move(better);

  const auto is_wrong = [&](std::size_t index) {
    return position[index] && !(options[index] && keeps(*options[index]));
  };
  return Repair{list_if<std::size_t>(IdRange<std::size_t>{position.size()}, is_wrong), std::move(*best)};
}

}  // namespace pips
