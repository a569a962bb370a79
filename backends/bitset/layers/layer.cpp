#include "backends/bitset/layers/layer.h"

namespace pips::bitset {

Layer Layer::above_root(const Packing& packing) {
  const std::vector<std::uint8_t> all(packing.options().size(), 1);
  Layer layer;
  layer.rows.assign(packing.root(), packing.root() + packing.tables().row_words);
  layer.ways.assign(1, 1);
  layer.moves.assign(1, {0, packing.idle_option()});
  layer.roster = std::make_shared<Roster>(packing, packing.options(), all.data());
  return layer;
}

Layer Layer::part(std::size_t first_move, std::size_t end_move) const {
  const std::size_t words = rows.size() / ways.size();
  Layer layer;
  for (const Move move : std::span(moves).subspan(first_move, end_move - first_move)) {
    const Word state = move.state;
    layer.moves.push_back({static_cast<Word>(layer.ways.size()), move.option});
    layer.rows.insert(layer.rows.end(), rows.begin() + state * words, rows.begin() + (state + 1) * words);
    layer.ways.push_back(ways[state]);
    if (state < excess.size()) {
      layer.excess.resize(layer.ways.size());
      layer.excess.back() = excess[state];
    }
  }
  layer.roster = roster;
  return layer;
}

std::size_t Layer::bytes() const {
  constexpr std::size_t kBytesPerLargeCount = 128;
  return (rows.size() + ways.size()) * sizeof(std::uint64_t) + moves.size() * sizeof(Move) +
         excess.size() * kBytesPerLargeCount;
}

}  // namespace pips::bitset
