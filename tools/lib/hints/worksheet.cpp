#include "tools/lib/hints/worksheet.h"

#include "frontend/lower.h"

namespace pips {
namespace {

// The worksheet's own removals are never recorded.
constexpr auto kUnexplained = [](const auto&) { return Reason{}; };

}  // namespace

Worksheet::Worksheet(const Puzzle& puzzle) : module_(lower(puzzle)), context_(module_, nullptr), layout_(board()) {
  for (const RegionId region : board().region_ids()) remove_rule_breakers(region);
}

void Worksheet::restore(const State& state) {
  context_.restore(state.options);
  layout_ = state.layout;
}

void Worksheet::learn(const Fact& fact) {
  // A fact about the last copy of a domino leaves alone the copies that are laid.
  const bool spares_laid = std::holds_alternative<Lies>(fact) || std::holds_alternative<Covers>(fact);
  const auto remove_ruled_out = [&](const auto& known) {
    for (const EdgeId edge : board().edge_ids()) {
      const Edge cells = board().edges()[edge];
      if (spares_laid && !layout_.is_open(cells[0])) continue;
      context_.remove_if(
          edge,
          [&](const Tile& tile) {
            return known.rules_out({tile.kind, cells, tile.values});
          },
          kUnexplained);
    }
  };
  if (const auto* shows = std::get_if<Shows>(&fact)) {
    context_.keep_values(shows->cell, shows->values, kUnexplained);
  } else if (const auto* paired = std::get_if<Paired>(&fact)) {
    for (const CellId cell : {paired->cell, paired->partner})
      for (const Link& link : board().links(cell))
        if (link.other != paired->cell && link.other != paired->partner) context_.remove_edge(link.edge, kUnexplained);
  } else {
    std::visit(remove_ruled_out, fact);
  }
  if (const auto* lies = std::get_if<Lies>(&fact)) layout_.lay(lies->spot.placement);
}

void Worksheet::place(const Placement& placement) {
  learn(layout_.lying_at({placement}));
  for (const CellId cell : placement.cells) remove_rule_breakers(board().region_of(cell));
}

void Worksheet::remove_rule_breakers(RegionId region) {
  if (board().region(region).rule == Rule::empty) return;
  const std::vector<CellId> open = layout_.open_among(board().cells_of(region));
  if (open.empty()) return;
  const ValueSet allowed = layout_.allowed_on(open.front());
  for (const CellId cell : open) context_.keep_values(cell, allowed, kUnexplained);
  context_.for_each_edge_touching(open, [&](const Link& link, bool inside) {
    if (!inside) return;
    const auto breaks = [&](const Tile& tile) { return layout_.breaks(region, {tile.values[0], tile.values[1]}); };
    context_.remove_if(link.edge, breaks, kUnexplained);
  });
}

std::vector<Placement> placements_on(const Board& board, const OptionSet& options, CellId cell) {
  std::vector<Placement> found;
  for (const Link& link : board.links(cell))
    for (const TileId tile : IdRange<TileId>{board.tiles().size()})
      if (options.contains(board.option_of(link.edge, tile)))
        found.push_back({board.tiles()[tile].kind, board.edges()[link.edge], board.tiles()[tile].values});
  return found;
}

}  // namespace pips
