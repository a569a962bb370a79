#include "tools/lib/hints/ladder.h"

#include <array>

#include "passes/passes.h"
#include "tools/lib/hints/sightings.h"

namespace pips {
namespace {

Rung rung_of(Technique technique, void (*run)(PassContext&), int words) {
  return {technique, &*std::ranges::find(all_passes(), run, &Pass::run), words};
}

// Unless it matters which way round the domino lies.
std::optional<Spot> decided_spot(const Sightings& seen, const Layout& layout) {
  const std::optional<Spot> spot = seen.only_spot();
  return spot && layout.is_decided(*spot) ? spot : std::nullopt;
}

}  // namespace

std::span<const Rung> all_rungs() {
  static const std::array rungs{
      rung_of(Technique::region_values, prune_by_cell_values, 6),
      rung_of(Technique::region_total, prune_by_cell_bounds, 6),
      rung_of(Technique::reserved, prune_around_forced, 6),
      rung_of(Technique::halves_left, prune_by_tray_bounds, 14),
      rung_of(Technique::halves_taken, prune_scarce_values, 14),
      rung_of(Technique::halves_taken, prune_by_half_counts, 16),
      rung_of(Technique::combinations, prune_by_region_fills, 12),
      rung_of(Technique::combinations, prune_by_group_bounds, 16),
      rung_of(Technique::shared_dominoes, prune_by_domino_sets, 16),
      rung_of(Technique::odd_part, prune_odd_regions, 12),
      rung_of(Technique::pairing, prune_unmatchable_edges, 16),
      rung_of(Technique::pip_count, prune_by_cell_bounds, 24),
      rung_of(Technique::pip_count, prune_by_tray_bounds, 28),
      rung_of(Technique::pip_count, prune_by_group_bounds, 26),
  };
  return rungs;
}

std::optional<Finding> Ladder::climb(Technique ceiling) {
  while (effort_ <= effort_limit_) {
    candidates_.context().poll();
    if (const std::optional<Finding> finding = only_fit()) return finding;
    if (pair_lone_cells() || run_rungs(Technique::region_values, std::min(ceiling, Technique::region_total))) continue;
    if (ceiling < Technique::only_place) break;
    if (const std::optional<Finding> finding = only_place()) return finding;
    if (!run_rungs(Technique::reserved, ceiling)) break;
  }
  return std::nullopt;
}

std::optional<int> Ladder::effort_to_refute(const Fact& assumption, int limit) {
  poll_stop();
  const Candidates::State before = candidates_.save();
  Ladder trial(candidates_);
  trial.effort_limit_ = limit;
  candidates_.learn(assumption);
  std::optional<Finding> finding = trial.climb();
  for (; finding && finding->spot; finding = trial.climb()) candidates_.learn(Lies{*finding->spot});
  candidates_.restore(before);
  return finding ? std::optional(trial.effort_) : std::nullopt;
}

std::optional<Finding> Ladder::only_fit() {
  const Layout& layout = candidates_.layout();
  std::optional<Finding> finding;
  for (const CellId cell : candidates_.board().cell_ids()) {
    Sightings seen;
    for (const Link& link : layout.board().links(cell))
      for (const TileBlock& block : candidates_.context().blocks())
        seen.add(layout.board(), link.edge, block, block.live_on(link.edge));
    if (seen.count == 0) return Finding{};
    if (finding || !layout.is_open(cell)) continue;
    if (const auto spot = decided_spot(seen, layout)) finding = {spot};
  }
  if (finding) count(Technique::only_fit);
  return finding;
}

std::optional<Finding> Ladder::only_place() {
  const Board& board = candidates_.board();
  const Layout& layout = candidates_.layout();
  const auto live = [](EdgeId edge, const TileBlock& block) { return block.live_on(edge); };
  const std::vector<Sightings> places = sightings_by_kind(layout, candidates_.context().blocks(), live);
  std::optional<Finding> finding;
  for (const KindId kind : board.kind_ids()) {
    if (layout.copies_left(kind) == 0) continue;
    if (places[kind].count == 0) finding = Finding{};
    if (const auto spot = decided_spot(places[kind], layout); spot && !finding) finding = {spot};
  }
  if (finding) count(Technique::only_place);
  return finding;
}

bool Ladder::pair_lone_cells() {
  const Board& board = candidates_.board();
  bool paired = false;
  for (const CellId cell : board.cell_ids()) {
    const Link* only = lone_link(board, cell, [&](EdgeId edge) { return candidates_.context().is_live(edge); });
    if (only == nullptr) continue;
    candidates_.learn(Paired{cell, only->other});
    paired = true;
  }
  if (paired) count(Technique::only_partner);
  return paired;
}

bool Ladder::run_rungs(Technique from, Technique to) {
  PassContext& context = candidates_.context();
  for (const Rung& rung : all_rungs()) {
    // `matching` finds all that `odd-region` does, and sooner. That one is there for its plainer words.
    if (rung.technique < from || rung.technique > to || rung.technique == Technique::odd_part) continue;
    context.set_focus(rung.focus());
    if (!context.run(*rung.pass)) continue;
    count(rung.technique);
    return true;
  }
  return false;
}

void Ladder::count(Technique technique) {
  hardest_ = std::max(hardest_, technique);
  effort_ += info_of(technique).effort;
}

}  // namespace pips
