#include "tools/lib/analyze/analysis.h"

#include "tools/lib/analyze/parts.h"

namespace pips {

Diagram whole_diagram(const Cover& cover, const Budget& budget) {
  std::optional<Diagram> diagram = diagram_within(cover, budget, budget.memory);
  if (!diagram) throw diagram_too_large();
  return std::move(*diagram);
}

OptionOdds option_odds(const Module& module, const Budget& budget) {
  OptionOdds odds{0, std::vector<Count>(module.cover.option_id_count())};
  const auto add = [&](const Diagram& diagram) {
    odds.solutions += diagram.count();
    const std::vector<Count> counts = diagram.option_counts();
    for (const OptionId option : module.cover.options()) odds.holding[option] += counts[option];
  };
  if (module.board) {
    for_each_diagram(module, budget, add);
  } else {
    add(whole_diagram(module.cover, budget));
  }
  return odds;
}

OptionOdds option_odds(const Instance& instance, const SearchSettings& settings) {
  const CallBudget budget(settings);
  return option_odds(compile(instance, pipeline_for(Task::count, settings.passes), settings), budget);
}

std::vector<CellOdds> cell_odds(const Module& module, const Budget& budget) {
  const Board& board = *module.board;
  std::vector<std::vector<Count>> shown(board.cell_count(), std::vector<Count>(board.top() + 1));
  const std::vector<Count> holding = option_odds(module, budget).holding;
  for (const OptionId option : module.cover.options()) {
    const Placement placement = board.placement(option);
    for (const int side : {0, 1}) shown[placement.cells[side]][placement.values[side]] += holding[option];
  }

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
  if (!module.board) instance.need_board();
  return cell_odds(module, budget);
}

}  // namespace pips
