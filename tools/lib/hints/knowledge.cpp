#include "tools/lib/hints/knowledge.h"

namespace pips {

void normalize(BitList& list) {
  if (!std::ranges::is_sorted(list, {}, &Bits::word)) std::ranges::sort(list, {}, &Bits::word);
  std::size_t size = 0;
  for (const Bits bits : list) {
    if (size > 0 && list[size - 1].word == bits.word) {
      list[size - 1].mask |= bits.mask;
    } else {
      list[size++] = bits;
    }
  }
  list.resize(size);
}

Knowledge::Knowledge(const Candidates& visible)
    : board_(visible.board()),
      blocks_(visible.context().blocks()),
      edges_(board_.edges().size()),
      first_value_(blocks_.size() * edges_),
      first_edge_(first_value_ + board_.cell_count()),
      words_(first_edge_ + edges_),
      change_(board_.cell_count(), 1) {
  const Layout& layout = visible.layout();
  for (const EdgeId edge : board_.edge_ids()) {
    for (const TileBlock& block : blocks_) words_[tiles_word(edge, block)] = block.live_on(edge);
    const auto [one, other] = board_.edges()[edge];
    words_[edge_word(edge)] = (layout.is_open(one) && layout.is_open(other)) || visible.context().is_live(edge) ? 1 : 0;
  }
  const ValueSet in_tray = layout.values_left();
  for (const RegionId id : board_.region_ids()) {
    const RegionNeeds needs(layout, id, in_tray);
    const ValueSet values = needs.open_cells().empty() ? 0 : needs.values();
    for (const CellId cell : board_.cells_of(id))
      words_[values_word(cell)] = layout.is_open(cell) ? values : bit(layout.value_on(cell));
  }
  visible_ = words_;
}

void Knowledge::add_tiles(BitList& list, const Fact& fact) const {
  for_each_edge_in_reach(board_, fact, [&](EdgeId edge) {
    for (const TileBlock& block : blocks_)
      if (const std::uint32_t word = tiles_word(edge, block); visible_[word] != 0)
        add(list, word, tiles_ruled_out(board_, fact, edge, block));
  });
}

// The values and pairs that the fact rules out in so many words.
void Knowledge::add_marks(BitList& list, const Fact& fact) const {
  const auto pair_up = [&](const Edge& cells) {
    for (const CellId cell : cells)
      for (const Link& link : board_.links(cell))
        if (!has_cell(cells, link.other)) add(list, edge_word(link.edge), 1);
  };
  if (const auto* shows = std::get_if<Shows>(&fact)) {
    add(list, values_word(shows->cell), ~shows->values);
  } else if (const auto* apart = std::get_if<Apart>(&fact)) {
    add(list, edge_word(std::ranges::find(board_.links(apart->cells[0]), apart->cells[1], &Link::other)->edge), 1);
  } else if (const auto* pair = std::get_if<Paired>(&fact)) {
    pair_up({pair->cell, pair->partner});
  } else if (const auto* covered = std::get_if<CoveredBy>(&fact)) {
    ValueSet values = 0;
    for (const KindId kind : covered->kinds)
      for (const int value : board_.kinds()[kind].values) values |= bit(value);
    add(list, values_word(covered->cell), ~values);
  } else if (const auto* lies = std::get_if<Lies>(&fact)) {
    const auto& [kind, cells, values] = lies->spot.placement;
    pair_up(cells);
    for (const int side : {0, 1})
      add(list, values_word(cells[side]), ~(bit(values[side]) | (lies->spot.either_way ? bit(values[1 - side]) : 0)));
  }
}

void Knowledge::add_effects(BitList& list, const Fact& fact) const {
  add_tiles(list, fact);
  add_marks(list, fact);
}

void Knowledge::add_needs(BitList& list, const Fact& premise) const {
  const bool is_mark = std::holds_alternative<Shows>(premise) || std::holds_alternative<Apart>(premise) ||
                       std::holds_alternative<Paired>(premise);
  if (is_mark) return add_marks(list, premise);
  add_tiles(list, premise);
}

std::uint64_t Knowledge::clear(Bits bits) {
  const std::uint64_t cleared = words_[bits.word] & bits.mask;
  if (cleared == 0) return 0;
  words_[bits.word] &= ~cleared;
  ++now_;
  if (part_of(bits.word) == kValues) {
    change_[bits.word - first_value_] = now_;
  } else {
    for (const CellId cell : board_.edges()[bits.word < first_value_ ? bits.word % edges_ : bits.word - first_edge_])
      change_[cell] = now_;
  }
  return cleared;
}

Marks Knowledge::marks() const {
  const std::span all(words_);
  return {all.first(first_value_), all.subspan(first_value_, board_.cell_count()), all.subspan(first_edge_), change_};
}

void Knowledge::restore(const State& state) {
  words_ = state.words;
  change_ = state.change;
}

}  // namespace pips
