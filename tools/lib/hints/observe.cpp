#include "tools/lib/hints/deduction.h"
#include "tools/lib/hints/sightings.h"

namespace pips {
namespace {

struct Observer {
  const Knowledge& knowledge;
  std::span<const TileBlock> blocks;
  const Layout& layout;
  std::vector<Deduction>& deductions;
  const Board& board = layout.board();

  void look_at_partners(CellId cell) {
    const auto may_pair = [&](EdgeId edge) { return knowledge[knowledge.edge_word(edge)] != 0; };
    const Link* only = lone_link(board, cell, may_pair);
    if (only == nullptr && std::ranges::any_of(board.links(cell), may_pair, &Link::edge)) return;
    Deduction& found = add(Step::Type::lone_cell, Technique::only_partner,
                           only != nullptr ? Fact(Paired{cell, only->other}) : Impossible{});
    found.step.cell = cell;
    for (const Link& link : board.links(cell))
      if (&link != only) knowledge.add(found.needs, knowledge.edge_word(link.edge), 1);
  }

  void look_at_pair(EdgeId edge) {
    if (knowledge[knowledge.edge_word(edge)] == 0 ||
        std::ranges::any_of(blocks, [&](const TileBlock& block) { return tiles_on(edge, block) != 0; }))
      return;
    Deduction& found = add(Step::Type::no_fit, Technique::only_fit, Apart{board.edges()[edge]});
    for (const TileBlock& block : blocks) knowledge.add(found.needs, knowledge.tiles_word(edge, block), block.all());
  }

  void look_at_dominoes_on(CellId cell) {
    Sightings seen;
    ValueSet values = 0;
    const ValueSet marked = knowledge[knowledge.values_word(cell)];
    for (const Link& link : board.links(cell)) {
      for (const TileBlock& block : blocks) {
        const std::uint64_t tiles = tiles_on(link.edge, block);
        if (tiles == 0) continue;
        seen.add(board, link.edge, block, tiles);
        values |=
            bits_where(marked & ~values, [&](int value) { return (tiles & block.with_value(link.side, value)) != 0; });
      }
    }
    const auto conclude = [&](const Fact& fact) {
      Deduction& found = add(Step::Type::fit, Technique::only_fit, fact);
      found.step.cell = cell;
      for (const Link& link : board.links(cell))
        for (const TileBlock& block : blocks)
          knowledge.add(found.needs, knowledge.tiles_word(link.edge, block),
                        tiles_ruled_out(board, fact, link.edge, block));
    };
    if (marked == 0) {
      Deduction& found = add(Step::Type::no_value, Technique::only_fit, Impossible{});
      found.step.cell = cell;
      knowledge.add_needs(found.needs, Shows{cell, 0});
    }
    if (seen.count == 0) return conclude(Impossible{});
    if (const std::optional<Spot> spot = seen.only_spot(); spot && is_news(*spot)) conclude(Lies{*spot});
    // Values that are struck out already need no second proof.
    if (values != marked) conclude(Shows{cell, values | ~marked});
  }

  void look_at_places(const Layout& with_ghosts) {
    const std::vector<Sightings> seen = sightings_by_kind(layout, blocks, std::bind_front(&Observer::tiles_on, this));
    for (const KindId kind : board.kind_ids()) {
      if (with_ghosts.copies_left(kind) == 0) continue;
      const std::optional<Spot> spot = seen[kind].only_spot();
      if (seen[kind].count == 0) {
        conclude_about(kind, Impossible{});
      } else if (spot && with_ghosts.is_open(spot->placement.cells[0]) && is_news(*spot)) {
        conclude_about(kind, Lies{*spot});
      }
    }
  }

  std::uint64_t tiles_on(EdgeId edge, const TileBlock& block) const {
    return knowledge[knowledge.tiles_word(edge, block)];
  }

  // A domino that may still lie either way round is worth a step only while that rules something out.
  bool is_news(const Spot& spot) const {
    if (layout.is_decided(spot)) return true;
    BitList effects;
    knowledge.add_effects(effects, Lies{spot});
    return knowledge.has_any(effects);
  }

  void conclude_about(KindId kind, const Fact& fact) {
    Deduction& found = add(Step::Type::only_place, Technique::only_place, fact);
    found.step.kind = kind;
    const auto* lies = std::get_if<Lies>(&fact);
    for (const TileBlock& block : blocks) {
      const std::uint64_t own = block.of_kind(board.kinds()[kind]);
      for (const EdgeId edge : IdRange<EdgeId>{own != 0 ? board.edges().size() : 0}) {
        const Edge& cells = board.edges()[edge];
        if (!layout.is_open(cells[0])) continue;
        const bool is_its_place = lies != nullptr && cells == lies->spot.placement.cells;
        knowledge.add(found.needs, knowledge.tiles_word(edge, block),
                      is_its_place ? own & ~tiles_on(edge, block) : own);
      }
    }
  }

  Deduction& add(Step::Type type, Technique technique, const Fact& fact) {
    Deduction& found = deductions.emplace_back(Deduction{Step{type, technique, {fact}}});
    found.needs.reserve(4);
    return found;
  }
};

}  // namespace

void observe(const Knowledge& knowledge, std::span<const TileBlock> blocks, const Layout& layout,
             const Layout& with_ghosts, std::uint32_t since, std::vector<Deduction>& found) {
  Observer observer{knowledge, blocks, layout, found};
  for (const CellId cell : layout.board().cell_ids()) {
    if (!with_ghosts.is_open(cell) || !knowledge.has_changed(cell, since)) continue;
    observer.look_at_partners(cell);
    observer.look_at_dominoes_on(cell);
    for (const Link& link : layout.board().links(cell))
      if (link.side == 0) observer.look_at_pair(link.edge);
  }
  observer.look_at_places(with_ghosts);
}

}  // namespace pips
