#include "tools/lib/hints/deduction.h"
#include "tools/lib/hints/sightings.h"

namespace pips {
namespace {

class Observer {
 public:
  Observer(const Knowledge& knowledge, std::span<const TileBlock> blocks, const Layout& layout,
           std::vector<Deduction>& found)
      : knowledge_(knowledge), blocks_(blocks), layout_(layout), board_(layout.board()), found_(found) {}

  void look_at_partners(CellId cell) {
    const auto may_pair = [&](EdgeId edge) { return knowledge_[knowledge_.edge_word(edge)] != 0; };
    const Link* only = lone_link(board_, cell, may_pair);
    if (only == nullptr && std::ranges::any_of(board_.links(cell), may_pair, &Link::edge)) return;
    Deduction& found = add(Step::Type::lone_cell, Technique::only_partner,
                           only != nullptr ? Fact(Paired{cell, only->other}) : Impossible{});
    found.step.cell = cell;
    for (const Link& link : board_.links(cell))
      if (&link != only) knowledge_.add(found.needs, knowledge_.edge_word(link.edge), 1);
  }

  void look_at_pair(EdgeId edge) {
    if (knowledge_[knowledge_.edge_word(edge)] == 0 ||
        std::ranges::any_of(blocks_, [&](const TileBlock& block) { return tiles_on(edge, block) != 0; }))
      return;
    Deduction& found = add(Step::Type::no_fit, Technique::only_fit, Apart{board_.edges()[edge]});
    for (const TileBlock& block : blocks_) knowledge_.add(found.needs, knowledge_.tiles_word(edge, block), block.all());
  }

  void look_at_dominoes_on(CellId cell) {
    Sightings seen;
    ValueSet values = 0;
    const ValueSet marked = knowledge_[knowledge_.values_word(cell)];
    for (const Link& link : board_.links(cell)) {
      for (const TileBlock& block : blocks_) {
        const std::uint64_t tiles = tiles_on(link.edge, block);
        if (tiles == 0) continue;
        seen.add(board_, link.edge, block, tiles);
        values |=
            bits_where(marked & ~values, [&](int value) { return (tiles & block.with_value(link.side, value)) != 0; });
      }
    }
    const auto conclude = [&](const Fact& fact) {
      Deduction& found = add(Step::Type::fit, Technique::only_fit, fact);
      found.step.cell = cell;
      for (const Link& link : board_.links(cell))
        for (const TileBlock& block : blocks_)
          knowledge_.add(found.needs, knowledge_.tiles_word(link.edge, block),
                         tiles_ruled_out(board_, fact, link.edge, block));
    };
    if (marked == 0) {
      Deduction& found = add(Step::Type::no_value, Technique::only_fit, Impossible{});
      found.step.cell = cell;
      knowledge_.add_needs(found.needs, Shows{cell, 0});
    }
    if (seen.count == 0) return conclude(Impossible{});
    if (const std::optional<Spot> spot = seen.only_spot(); spot && is_news(*spot)) conclude(Lies{*spot});
    // Values that are struck out already need no second proof.
    if (values != marked) conclude(Shows{cell, values | ~marked});
  }

  void look_at_places(const Layout& with_ghosts) {
    const std::vector<Sightings> seen = sightings_by_kind(layout_, blocks_, std::bind_front(&Observer::tiles_on, this));
    for (const KindId kind : board_.kind_ids()) {
      if (with_ghosts.copies_left(kind) == 0) continue;
      const std::optional<Spot> spot = seen[kind].only_spot();
      if (seen[kind].count == 0) {
        conclude_about(kind, Impossible{});
      } else if (spot && with_ghosts.is_open(spot->placement.cells[0]) && is_news(*spot)) {
        conclude_about(kind, Lies{*spot});
      }
    }
  }

 private:
  std::uint64_t tiles_on(EdgeId edge, const TileBlock& block) const {
    return knowledge_[knowledge_.tiles_word(edge, block)];
  }

  // A domino that may still lie either way round is worth a step only while that rules something out.
  bool is_news(const Spot& spot) const {
    if (layout_.is_decided(spot)) return true;
    BitList effects;
    knowledge_.add_effects(effects, Lies{spot});
    return knowledge_.has_any(effects);
  }

  void conclude_about(KindId kind, const Fact& fact) {
    Deduction& found = add(Step::Type::only_place, Technique::only_place, fact);
    found.step.kind = kind;
    const auto* lies = std::get_if<Lies>(&fact);
    for (const TileBlock& block : blocks_) {
      const std::uint64_t own = block.of_kind(board_.kinds()[kind]);
      for (const EdgeId edge : IdRange<EdgeId>{own != 0 ? board_.edges().size() : 0}) {
        const Edge& cells = board_.edges()[edge];
        if (!layout_.is_open(cells[0])) continue;
        const bool is_its_place = lies != nullptr && cells == lies->spot.placement.cells;
        knowledge_.add(found.needs, knowledge_.tiles_word(edge, block),
                       is_its_place ? own & ~tiles_on(edge, block) : own);
      }
    }
  }

  Deduction& add(Step::Type type, Technique technique, const Fact& fact) {
    Deduction& found = found_.emplace_back(Deduction{Step{type, technique, {fact}}});
    found.needs.reserve(4);
    return found;
  }

  const Knowledge& knowledge_;
  std::span<const TileBlock> blocks_;
  const Layout& layout_;
  const Board& board_;
  std::vector<Deduction>& found_;
};

}  // namespace

void observe(const Knowledge& knowledge, std::span<const TileBlock> blocks, const Layout& layout,
             const Layout& with_ghosts, std::uint32_t since, std::vector<Deduction>& found) {
  Observer observer(knowledge, blocks, layout, found);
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
