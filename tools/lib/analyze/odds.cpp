#include "tools/lib/analyze/odds.h"

#include "tools/lib/analyze/parts.h"

namespace pips {

std::vector<CellOdds> cell_odds(const Module& module, const Budget& budget) {
  const Board& board = *module.board;
  std::vector<std::vector<Count>> shown(board.cell_count(), std::vector<Count>(board.top() + 1));
  for_each_diagram(module, budget, [&](const Diagram& diagram) {
    const std::vector<Count> counts = diagram.option_counts();
    for (const OptionId option : module.cover.options()) {
      const Placement placement = board.placement(option);
      for (const int side : {0, 1}) shown[placement.cells[side]][placement.values[side]] += counts[option];
    }
  });

  std::vector<CellOdds> odds;
  for (const CellId cell : board.cell_ids()) {
    odds.push_back({board.cell(cell), {}});
    for (int value = 0; value <= board.top(); ++value)
      if (shown[cell][value] > 0) odds.back().values.push_back({value, shown[cell][value]});
  }
  return odds;
}

std::vector<CellOdds> cell_odds(const Instance& instance, const SearchSettings& settings) {
  const CallBudget budget(settings);
  const Module module = compile(instance, pipeline_for(Task::count, settings.passes), settings);
  if (!module.board) instance.need_puzzle();
  return cell_odds(module, budget);
}

}  // namespace pips
