#include "tools/lib/hints/completions.h"

#include "backends/diagram/diagram.h"
#include "tools/lib/search/ask.h"

namespace pips {
namespace {

// Real puzzles stay within both, and past either a few searches are quicker than a diagram.
constexpr std::size_t kMostDiagramDominoes = 18;
constexpr std::size_t kHintDiagramMemory = std::size_t{8} << 20;

}  // namespace

Completions::Completions(const Worksheet& sheet, KnownSolutions& known, const Budget& budget)
    : layout_(sheet.layout()),
      live_count_(sheet.options().size() - (sheet.board().puzzle().dominoes.size() - layout_.dominoes_left())),
      forced_(sheet.board().cell_count()) {
  const Board& board = sheet.board();
  const Module module = prepared(sheet.module());
  std::optional<Diagram> diagram;
  if (layout_.dominoes_left() <= kMostDiagramDominoes)
    diagram = compile_diagram(module.cover, budget.stop, std::min(budget.memory, kHintDiagramMemory));
  if (diagram) {
    count_ = diagram->count();
    exist_ = *count_ > 0;
    if (!exist_) return;
    const std::vector<Count> counts = diagram->option_counts();
    for (const OptionId option : module.cover.options())
      if (counts[option] > 0) candidates_.push_back({board.placement(option), counts[option]});
  } else {
    throw_if_stopped(budget);
    search_for_forced(module, known, budget);
  }
  std::erase_if(candidates_, [&](const Candidate& one) { return !layout_.is_open(one.placement.cells[0]); });

  std::vector<std::optional<Spot>> spots(board.cell_count());
  for (const Candidate& candidate : candidates_) {
    for (const CellId cell : candidate.placement.cells) {
      forced_[cell] = !spots[cell] || (forced_[cell] && spots[cell]->matches(candidate.placement));
      if (!spots[cell]) spots[cell] = layout_.spot_of(candidate.placement);
    }
  }
}

// Only a domino of the first completion can be forced, and it is if there is none without it.
void Completions::search_for_forced(const Module& module, KnownSolutions& known, const Budget& budget) {
  const Board& board = *module.board;
  Cover cover = module.cover;
  std::erase_if(known, [&](const Options& solution) {
    return !std::ranges::all_of(solution, [&](OptionId option) { return cover.options().contains(option); });
  });
  const auto find_another = [&] {
    std::optional<Options> found = first_solution(cover, budget);
    if (found) known.push_back(std::move(*found));
    return found.has_value();
  };
  exist_ = !known.empty() || find_another();
  if (!exist_) return;

  const Options first = known.front();
  std::vector<std::uint64_t> seen(cover.option_id_count());
  std::vector<bool> varies(board.cell_count());
  const auto compare_with_first = [&](const Options& solution) {
    for (const OptionId other : solution) {
      ++seen[other];
      const Placement placement = board.placement(other);
      const Spot turned = layout_.spot_of(placement);
      if (std::ranges::none_of(first, [&](OptionId own) { return turned.matches(board.placement(own)); }))
        varies[placement.cells[0]] = varies[placement.cells[1]] = true;
    }
  };
  const auto remove_where = [&](const auto& doomed) {
    for (const OptionId option : cover.options())
      if (const Placement placement = board.placement(option); layout_.is_open(placement.cells[0]) && doomed(placement))
        cover.remove(option);
  };
  std::ranges::for_each(known, compare_with_first);
  for (const OptionId option : first) {
    const Spot spot = layout_.spot_of(board.placement(option));
    if (!layout_.is_open(spot.placement.cells[0]) || varies[spot.placement.cells[0]]) continue;
    const OptionSet before = cover.options();
    remove_where([&](const Placement& placement) { return spot.matches(placement); });
    const bool can_do_without = find_another();
    cover.restore(before);
    if (can_do_without) {
      compare_with_first(known.back());
    } else {
      remove_where([lies = layout_.lying_at(spot)](const Placement& placement) { return lies.rules_out(placement); });
    }
  }
  for (const OptionId option : cover.options()) candidates_.push_back({board.placement(option), seen[option]});
}

bool Completions::refute(const Fact& fact) const {
  const auto none = [&](const auto& agrees) {
    return std::ranges::none_of(candidates_, [&](const Candidate& one) { return agrees(one.placement); });
  };
  if (const auto* lies = std::get_if<Lies>(&fact))
    return none([&](const Placement& placement) { return lies->spot.matches(placement); });
  const auto* shows = std::get_if<Shows>(&fact);
  const CellId cell = shows != nullptr ? shows->cell : std::get<Paired>(fact).cell;
  return none(
      [&](const Placement& placement) { return has_cell(placement.cells, cell) && !rules_out(fact, placement); });
}

Placement Completions::safest(std::optional<CellId> cell) const {
  const Candidate* best = nullptr;
  for (const Candidate& candidate : candidates_)
    if ((!cell || has_cell(candidate.placement.cells, *cell)) &&
        (best == nullptr || candidate.completions > best->completions))
      best = &candidate;
  return best->placement;
}

std::optional<std::vector<OptionId>> find_completion(const Worksheet& sheet, const Budget& budget) {
  return first_solution(prepared(sheet.module()).cover, budget);
}

}  // namespace pips
