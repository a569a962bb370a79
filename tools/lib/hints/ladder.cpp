#include "tools/lib/hints/ladder.h"

#include <array>

#include "ir/support/nearest_name.h"

namespace pips {
namespace {

struct Rung {
  Technique technique;
  const Pass* pass;
};

const Pass* pass_named(std::string_view name) { return &find_named(all_passes(), name, "pass"); }

// The techniques that are passes. Those that are missing only read off what the passes have left.
std::span<const Rung> all_rungs() {
  static const std::array rungs{
      Rung{Technique::region_values, pass_named("cell-values")},
      Rung{Technique::region_total, pass_named("cell-bounds")},
      Rung{Technique::reserved, pass_named("forced")},
      Rung{Technique::halves_left, pass_named("tray-bounds")},
      Rung{Technique::halves_taken, pass_named("scarcity")},
      Rung{Technique::combinations, pass_named("region-fill")},
      Rung{Technique::odd_part, pass_named("odd-region")},
      Rung{Technique::pairing, pass_named("matching")},
      Rung{Technique::pip_count, pass_named("cell-bounds")},
      Rung{Technique::pip_count, pass_named("tray-bounds")},
  };
  return rungs;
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

std::vector<Inference> Ladder::climb(Technique ceiling) {
  while (effort_ <= effort_limit_) {
    throw_if_stopped(budget_);
    std::vector<Inference> findings = only_fits();
    if (findings.empty()) {
      if (pair_lone_cells()) continue;
      std::optional<Technique> used = run_rungs(Technique::region_values, std::min(ceiling, Technique::region_total));
      if (!used && ceiling >= Technique::only_place && !(has_trail() && trail_->avoids(Technique::only_place, {})))
        findings = only_places();
      if (!used && findings.empty()) used = run_rungs(Technique::reserved, ceiling);
      if (used && !emptied_) continue;
      if (used) findings.push_back({*used == Technique::odd_part ? Technique::pairing : *used, Impossible{}});
    }
    if (!findings.empty()) count(findings.front().technique);
    return findings;
  }
  return {};
}

std::optional<Inference> Ladder::follow() {
  for (std::vector<Inference> findings = climb(); !findings.empty(); findings = climb()) {
    if (is_impossible(findings.front())) return std::move(findings.front());
    learn(findings.front());
  }
  return std::nullopt;
}

bool Ladder::refutes(const Inference& assumption, int effort_limit) {
  const Worksheet::State before = sheet_.save();
  effort_limit_ = effort_limit;
  if (trail_ != nullptr) trail_->open_case();
  learn(assumption);
  const std::optional<Inference> refutation = follow();
  if (refutation) learn(*refutation);
  if (trail_ != nullptr) trail_->close_case();
  effort_limit_ = std::numeric_limits<int>::max();
  sheet_.restore(before);
  return refutation.has_value();
}

void Ladder::learn(const Inference& inference) {
  if (trail_ != nullptr) trail_->add(sheet_, inference);
  if (!is_impossible(inference)) sheet_.learn(inference.fact);
}

std::vector<Inference> Ladder::only_fits() {
  const Layout& layout = sheet_.layout();
  PassContext& context = sheet_.context();
  std::vector<Inference> findings;
  for (const CellId cell : sheet_.board().cell_ids()) {
    int count = 0;
    for (const Link& link : sheet_.board().links(cell))
      for (const TileBlock& block : context.blocks()) count += std::popcount(context.live_tiles(link.edge, block));
    if (count == 0) return {{Technique::only_fit, Impossible{}, {cell}}};
    if (count > 2 || !layout.is_open(cell)) continue;
    Places places;
    for (const Link& link : sheet_.board().links(cell))
      sheet_.for_each_on(link.edge, [&](const Placement& placement) { places.add(placement); });
    if (const auto spot = places.only_spot(layout))
      findings.push_back({Technique::only_fit, layout.lying_at(*spot), {cell}});
  }
  return findings;
}

std::vector<Inference> Ladder::only_places() {
  const Board& board = sheet_.board();
  const Layout& layout = sheet_.layout();
  std::vector<Places> places(board.kinds().size());
  for (const EdgeId edge : board.edge_ids())
    if (layout.is_open(board.edges()[edge][0]))
      sheet_.for_each_on(edge, [&](const Placement& placement) { places[placement.kind].add(placement); });
  std::vector<Inference> findings;
  for (const KindId kind : board.kind_ids()) {
    if (layout.copies_left(kind) == 0) continue;
    if (places[kind].count == 0) return {{Technique::only_place, Impossible{kind}}};
    if (const auto spot = places[kind].only_spot(layout))
      findings.push_back({Technique::only_place, layout.lying_at(*spot)});
  }
  return findings;
}

bool Ladder::pair_lone_cells() {
  const Board& board = sheet_.board();
  const auto partners_of = [&](CellId cell, CellId& last) {
    int partners = 0;
    for (const Link& link : board.links(cell)) {
      if (!sheet_.context().is_live(link.edge)) continue;
      ++partners;
      last = link.other;
    }
    return partners;
  };
  // All that are lone now are taken before any that these make lone, so that chains stay short.
  std::vector<Paired> pairs;
  for (const CellId cell : board.cell_ids()) {
    CellId partner = cell;
    CellId rival = cell;
    if (partners_of(cell, partner) == 1 && partners_of(partner, rival) > 1) pairs.push_back({cell, partner});
  }
  for (const Paired& pair : pairs) {
    CellId partner = pair.cell;
    if (partners_of(pair.cell, partner) == 1) learn({Technique::only_partner, pair});
  }
  if (!pairs.empty()) count(Technique::only_partner);
  return !pairs.empty();
}

std::optional<Technique> Ladder::run_rungs(Technique from, Technique to) {
  PassContext& context = sheet_.context();
  const OptionSet before = sheet_.options();
  for (const Rung& rung : all_rungs()) {
    if (rung.technique < from || rung.technique > to) continue;
    // `matching` finds all that this does, and sooner. It is here for its plainer words.
    if (rung.technique == Technique::odd_part && trail_ == nullptr) continue;
    std::vector<Removal> removals;
    context.record_into(trail_ != nullptr ? &removals : nullptr);
    context.set_bounds_residual(rung.technique == Technique::pip_count);
    const bool progress = context.run(*rung.pass);
    context.record_into(nullptr);
    if (!progress) continue;
    // Only the passes that argue about the whole board have one reason for removing everything.
    emptied_ = (rung.technique == Technique::halves_taken || rung.technique == Technique::odd_part ||
                rung.technique == Technique::pairing) &&
               sheet_.options().begin() == sheet_.options().end();
    if (trail_ != nullptr) {
      context.restore(before);
      if (!emptied_ && !trail_->add_removals(sheet_, rung.technique, removals)) continue;
    }
    count(rung.technique);
    return rung.technique;
  }
  return std::nullopt;
}

void Ladder::count(Technique technique) {
  hardest_ = std::max(hardest_, technique);
  effort_ += info_of(technique).effort;
}

bool cannot_be_paired(PassContext& context, const OptionSet& options, std::optional<EdgeId> edge) {
  static const Pass* const matching = pass_named("matching");
  context.restore(options);
  context.run(*matching);
  return edge ? !context.is_live(*edge) : context.cover().options().begin() == context.cover().options().end();
}

}  // namespace pips
