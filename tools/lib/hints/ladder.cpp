#include "tools/lib/hints/ladder.h"

#include <array>

#include "passes/passes.h"

namespace pips {
namespace {

Rung rung_of(Technique technique, void (*run)(PassContext&), int words) {
  return {technique, &*std::ranges::find(all_passes(), run, &Pass::run), words};
}

// Whether some placements are all one spot.
struct Places {
  int count = 0;
  std::array<Placement, 2> firsts;

  void add(const Placement& placement) {
    if (count < 2) firsts[count] = placement;
    ++count;
  }
  std::optional<Spot> only_spot(const Layout& layout) const {
    if (count == 1) return Spot{firsts[0]};
    if (count != 2) return std::nullopt;
    const Spot spot = layout.spot_of(firsts[0]);
    return spot.matches(firsts[1]) ? std::optional(spot) : std::nullopt;
  }
};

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
    const std::size_t count = candidates_.count_on(cell);
    if (count == 0) return Finding{};
    if (finding || count > 2 || !layout.is_open(cell)) continue;
    Places places;
    for (const Link& link : candidates_.board().links(cell))
      candidates_.for_each_on(link.edge, [&](const Placement& placement) { places.add(placement); });
    if (const auto spot = places.only_spot(layout)) finding = {spot};
  }
  if (finding) count(Technique::only_fit);
  return finding;
}

std::optional<Finding> Ladder::only_place() {
  const Board& board = candidates_.board();
  const Layout& layout = candidates_.layout();
  std::vector<Places> places(board.kinds().size());
  for (const TileBlock& block : candidates_.context().blocks()) {
    std::uint64_t rare = block.all();  // Seen fewer than three times.
    for (const EdgeId edge : board.edge_ids()) {
      if (!layout.is_open(board.edges()[edge][0])) continue;
      for (const int index : SetBits{candidates_.context().live_tiles(edge, block) & rare}) {
        const Tile& tile = block.tile(index);
        places[tile.kind].add({tile.kind, board.edges()[edge], tile.values});
        if (places[tile.kind].count > 2) rare &= ~bit(index);
      }
    }
  }
  std::optional<Finding> finding;
  for (const KindId kind : board.kind_ids()) {
    if (layout.copies_left(kind) == 0) continue;
    if (places[kind].count == 0) finding = Finding{};
    if (const auto spot = places[kind].only_spot(layout); spot && !finding) finding = {spot};
  }
  if (finding) count(Technique::only_place);
  return finding;
}

bool Ladder::pair_lone_cells() {
  const Board& board = candidates_.board();
  const auto partners_of = [&](CellId cell, CellId& last) {
    int partners = 0;
    for (const Link& link : board.links(cell)) {
      if (!candidates_.context().is_live(link.edge)) continue;
      ++partners;
      last = link.other;
    }
    return partners;
  };
  bool paired = false;
  for (const CellId cell : board.cell_ids()) {
    CellId partner = cell;
    CellId rival = cell;
    if (partners_of(cell, partner) != 1 || partners_of(partner, rival) == 1) continue;
    candidates_.learn(Paired{cell, partner});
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
