#pragma once

#include "backends/bitset/layers/layer.h"
#include "backends/search.h"

namespace pips::bitset {

// Makes one layer from the moves of another, a block at a time: it takes the moves, drops the dead ends, merges equal
// states and branches on the rest. The result depends on the arguments alone, and is the same on every kernel.
class LayerBuilder {
 public:
  LayerBuilder(const Packing& packing, const BlockKernel& kernel, const StopCondition& stop);

  // Takes at least a block of the moves, and goes on until the layer holds `most_bytes` or it is time to stop.
  Layer build(Layer& parents, std::size_t most_bytes);
  // A later layer will reuse its memory, since touching fresh pages would take a fifth of the time.
  void recycle(Layer spent);
  void drop_spares_over(std::size_t bytes);
  std::size_t bytes_kept() const;

  // These two take the layer that was built last. The first gives the hashes that lie in the lowest 1/`one_in` of
  // their range, and the second the share of its moves, dead ends aside, that led to a state that it already had.
  std::vector<std::uint64_t> sample(const Layer& layer, std::size_t one_in) const;
  double share_merged(const Layer& layer) const;
  std::uint64_t nodes() const { return nodes_; }

 private:
  // One of the block's states that is no dead end.
  struct Arrival {
    Word place;   // In the block.
    Word number;  // In the layer. Until that is known, its slot in the index.
  };

  Layer empty_layer(std::size_t most_states, std::size_t likely_moves);
  // `kWords` is the length of a row, or 0 for any.
  template <std::size_t kWords>
  void add_blocks(Layer& parents, std::size_t most_bytes, Layer& layer);
  template <std::size_t kWords>
  void take(const Layer& parents, std::size_t count, std::size_t stride);
  template <std::size_t kWords>
  std::span<const Arrival> merge(Layer& layer);
  void add_ways(const Layer& parents, std::span<const Arrival> arrivals, Layer& layer) const;
  void add_moves(Layer& layer);
  std::shared_ptr<const Roster> next_roster(const Layer& parents, std::size_t moves) const;

  const Packing& packing_;
  const BlockKernel& kernel_;
  const StopCondition& stop_;
  AlignedWords space_;
  Block block_{};
  Branch* branches_ = nullptr;
  std::array<Arrival, kBlockStates> arrivals_;
  std::array<Word, kBlockStates> numbers_;  // [place in the block]
  RawVector<Word> index_;                   // By hash, the last state that had it.
  std::vector<std::uint8_t> lasting_;       // [place on the roster]
  std::vector<Layer> spares_;
  std::uint64_t arrived_ = 0;  // In the last layer.
  std::uint64_t nodes_ = 0;
};

}  // namespace pips::bitset
