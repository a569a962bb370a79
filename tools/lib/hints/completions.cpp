#include "tools/lib/hints/completions.h"

#include <map>
#include <utility>

#include "frontend/lower.h"
#include "tools/lib/hints/swaps.h"

namespace pips {
namespace {

constexpr std::size_t kHintDiagramMemory = std::size_t{8} << 20;  // Real puzzles stay within it.

bool agrees(const Fact& fact, const Placement& placement) {
  if (const auto* lies = std::get_if<Lies>(&fact)) return lies->spot.matches(placement);
  if (const auto* pair = std::get_if<Paired>(&fact)) return placement.cells == edge_between(pair->cell, pair->partner);
  const auto& shows = std::get<Shows>(fact);
  return has_cell(placement.cells, shows.cell) &&
         (shows.values & bit(placement.values[placement.cells[1] == shows.cell])) != 0;
}

}  // namespace

Completions::Completions(const Candidates& candidates, KnownSolutions& known, const Budget& budget)
    : board_(candidates.board()), given_(candidates.save()), known_(known), budget_(budget) {
  std::erase_if(known, [&](const Options& solution) {
    return !std::ranges::all_of(solution, [&](OptionId option) { return given_.options.contains(option); });
  });
}

// Without what the facts rule out, and through the default passes.
Module Completions::module_without(const std::vector<Fact>& facts, Task task) const {
  Module module = lower(board_.puzzle());
  module.cover.restore(given_.options);
  for (const Fact& fact : facts) PassContext(module, nullptr).assume(fact);
  run_passes(module, default_pipeline(task));
  return module;
}

bool Completions::find_one(const Module& module) {
  std::optional<Options> found = first_solution(module, budget_);
  if (found) known_.push_back(std::move(*found));
  return found.has_value();
}

bool Completions::exist() { return !known_.empty() || find_one(module_without({}, Task::first)); }

bool Completions::are_plainly_loose() {
  if (!given_.layout.is_large() || !exist()) return false;
  Swaps swaps(given_.layout, known_.front());
  return std::ranges::all_of(swaps.movable(), [&](const Placement& placement) { return swaps.can_move(placement); });
}

// One search looks for a solution that breaks any of them.
std::vector<Fact> Completions::confirmed_among(std::vector<Fact> facts) {
  const std::vector<TileBlock> blocks = TileBlock::of(board_);
  const auto rules_out = [&](const Fact& fact, OptionId option) {
    const std::size_t tile = option % board_.tiles().size();
    return (tiles_ruled_out(board_, fact, board_.edge_of(option), blocks[tile / 64]) & bit(tile % 64)) != 0;
  };
  for (std::size_t checked = 0; !facts.empty();) {
    for (; checked < known_.size(); ++checked)
      std::erase_if(facts, [&](const Fact& fact) {
        return std::ranges::any_of(known_[checked], [&](OptionId option) { return rules_out(fact, option); });
      });
    Module module = module_without({}, Task::count);
    const ItemId breach = module.add_named_item("breach", {1, static_cast<Weight>(board_.cell_count()), true});
    for (const OptionId option : module.cover.options()) {
      poll_stop(option);
      if (std::ranges::any_of(facts, [&](const Fact& fact) { return rules_out(fact, option); }))
        module.cover.extend_option(option, Entry::weighted(breach));
    }
    if (!find_one(module)) break;
  }
  return facts;
}

void Completions::tally() {
  if (std::exchange(tallied_, true)) return;
  const auto add = [&](OptionId option, const Count& completions) {
    const Placement placement = board_.placement(option);
    if (given_.layout.is_open(placement.cells[0])) uses_.push_back({placement, completions});
  };
  if (!given_.layout.is_large()) {
    const Module module = module_without({}, Task::count);
    if (const auto diagram = diagram_within(module.cover, budget_, std::min(budget_.memory, kHintDiagramMemory))) {
      count_ = diagram->count();
      const std::vector<Count> counts = diagram->option_counts();
      for (const OptionId option : module.cover.options())
        if (counts[option] > 0) add(option, counts[option]);
      return;
    }
  }
  std::map<OptionId, std::uint64_t> holding;
  for (const Options& solution : known_)
    for (const OptionId option : solution) ++holding[option];
  for (const auto& [option, solutions] : holding) add(option, solutions);
}

const std::optional<Count>& Completions::count() {
  tally();
  return count_;
}

bool Completions::admit(const Fact& fact) {
  tally();
  return std::ranges::any_of(uses_, [&](const Use& use) { return agrees(fact, use.placement); });
}

bool Completions::varies_among_known(const Spot& spot) const {
  return std::ranges::any_of(known_, [&](const Options& solution) {
    return std::ranges::none_of(solution, [&](OptionId option) { return spot.matches(board_.placement(option)); });
  });
}

std::optional<Spot> Completions::forced_spot() {
  if (count()) {
    for (const Use& use : uses_) {
      const Spot spot = given_.layout.spot_of(use.placement);
      if (std::ranges::all_of(uses_, [&](const Use& other) {
            return spot.matches(other.placement) || !has_cell(other.placement.cells, use.placement.cells[0]);
          }))
        return spot;
    }
    return std::nullopt;
  }
  // Only a domino of the first completion can be forced, and it is if there is none without it.
  Swaps swaps(given_.layout, known_.front());
  for (const Placement& placement : swaps.movable()) {
    const Spot spot = given_.layout.spot_of(placement);
    if (!varies_among_known(spot) && !swaps.can_move(placement) &&
        !find_one(module_without({Avoids{spot}}, Task::first)))
      return spot;
  }
  return std::nullopt;
}

double Completions::safe_share() {
  if (!count()) return 1;
  const std::size_t laid = board_.puzzle().dominoes.size() - given_.layout.dominoes_left();
  return static_cast<double>(uses_.size()) / static_cast<double>(given_.options.size() - laid);
}

Placement Completions::safest(std::optional<CellId> cell) {
  tally();
  const Use* best = nullptr;
  for (const Use& use : uses_)
    if ((!cell || has_cell(use.placement.cells, *cell)) && (best == nullptr || use.completions > best->completions))
      best = &use;
  return best->placement;
}

}  // namespace pips
