#include "tools/lib/hints/candidates.h"

namespace pips {
namespace {

// Removals here are never recorded.
constexpr auto kUnexplained = [](const auto&) { return Reason{}; };

Module every_placement(const Puzzle& puzzle) {
  Module module;
  const std::shared_ptr<const Puzzle> borrowed(std::shared_ptr<const Puzzle>(), &puzzle);
  const std::size_t count = module.board.emplace(borrowed).option_count();
  OptionSet options;
  options.grow_to(count);
  for (std::size_t done = 0; done < count; done += 64) options.insert_window(OptionId(done), low_bits(count - done));
  module.cover.restore(options);
  return module;
}

}  // namespace

Candidates::Candidates(const Puzzle& puzzle)
    : module_(every_placement(puzzle)), context_(module_, nullptr), layout_(board()) {
  for (const RegionId region : board().region_ids()) remove_misfits(region, board().values());
}

void Candidates::restore(const State& state) {
  context_.restore(state.options);
  layout_ = state.layout;
}

void Candidates::learn(const Fact& fact) {
  const auto* lies = std::get_if<Lies>(&fact);
  if (lies == nullptr || !layout_.is_decided(lies->spot)) return context_.assume(fact);
  if (layout_.is_open(lies->spot.placement.cells[0])) lay(lies->spot.placement);
}

void Candidates::lay(const Placement& placement) {
  context_.assume(Lies{{placement}});
  layout_.lay(placement);
  const Kind& kind = board().kinds()[placement.kind];
  if (kind.copies == 1 || layout_.copies_left(placement.kind) > 0) return;
  for (const TileBlock& block : context_.blocks())
    for (const EdgeId edge : board().edge_ids())
      if (layout_.is_open(board().edges()[edge][0]))
        context_.remove_tiles(edge, block, block.of_kind(kind), kUnexplained);
}

void Candidates::place_all(std::span<const Placement> placements) {
  const ValueSet before = layout_.values_left();
  for (const Placement& placement : placements) {
    context_.poll();
    lay(placement);
  }
  if (const ValueSet in_tray = layout_.values_left(); in_tray == before && placements.size() == 1) {
    for (const CellId cell : placements[0].cells) remove_misfits(board().region_of(cell), in_tray);
  } else {
    for (const RegionId region : board().region_ids()) remove_misfits(region, in_tray);
  }
}

void Candidates::remove_misfits(RegionId region, ValueSet in_tray) {
  if (board().region(region).is_free()) return;
  const RegionNeeds needs(layout_, region, in_tray);
  if (needs.open_cells().empty()) return;
  const ValueSet values = needs.values();
  for (const CellId cell : needs.open_cells()) context_.keep_values(cell, values, kUnexplained);
  needs.for_each_misfit_inside(context_.blocks(), [&](EdgeId edge, const TileBlock& block, std::uint64_t tiles) {
    context_.remove_tiles(edge, block, tiles, kUnexplained);
  });
}

}  // namespace pips
