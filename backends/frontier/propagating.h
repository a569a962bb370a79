#pragma once

#include "backends/frontier/active_options.h"
#include "backends/frontier/kernel.h"
#include "backends/frontier/planner.h"
#include "backends/frontier/spec.h"

namespace pips::frontier {

// The spec for tight problems. A layer holds the states that have taken equally many options, and a state describes
// every item. Each new state is checked for wipe-outs, 512 at a time. It then branches on an item that has one option
// left or, failing that, on its first open one in the layer's order.
class Propagating : public Spec {
 public:
  // The packing fits. With no `order` of the required items, each layer ranks them on a sample of its states.
  Propagating(const Packing& packing, InstructionSet instructions, std::vector<Word> order = {});

  Layer root() const override;
  std::size_t inputs(const Partition& partition) const override { return partition.moves.size(); }
  std::size_t most_children(const Layer& /*layer*/) const override { return 4; }  // A state and its moves.
  Work work(const Layer& parents, double inputs, double arrivals) const override;
  std::size_t key_bits(const Layer& /*parents*/) const override { return kMostRowBits; }
  OptionId option_of(Move move) const override { return packing_.origin(move.option); }
  void start(Layer& parents, unsigned threads) override;
  void finish(const Layer& parents, Layer& children) override;
  std::size_t expand(const Layer& parents, const Partition& from, std::size_t begin, std::size_t end,
                     PartitionBuilder& builder) override;

 private:
  // One thread's scratch space.
  struct alignas(64) Worker {
    explicit Worker(const Packing& packing);

    AlignedWords space;
    Block block{};
    Branch* branches;
    std::vector<std::uint8_t> lasting;  // [place among the active options]
    RawVector<Move> own_moves;
    std::array<Move, kBlockStates> arriving;
    std::array<Word, kBlockStates> places;  // [arrival]
    std::array<Word, kBlockStates> hashes;  // [new state]
    std::array<Word, kBlockStates> states;  // [place in the block]
  };

  // `kWords` is the length of a row, or 0 for any.
  template <std::size_t kWords>
  void propagate(Worker& worker, const Partition& from, std::span<const Move> moves) const;
  template <std::size_t kWords>
  void add_block(Worker& worker, const Partition& from, std::span<const Move> moves, PartitionBuilder& builder);
  void add_moves(Worker& worker, Partition& partition, std::size_t first_new, bool routed);
  Word hash_of(const std::uint64_t* row) const;
  Word route_of(Word parent_hash, Word option) const;

  const Packing& packing_;
  const Kernel& kernel_;
  std::vector<Word> order_;
  std::vector<Word> option_hashes_;  // Made once there are threads.
  bool ranks_;
  bool ranked_ = false;  // For the layer at hand.
  std::vector<std::unique_ptr<Worker>> workers_;
};

// A planned order, as Propagating takes it. An item that the planner passes over is closed by those before it.
std::vector<Word> required_items_in(const StaticOrder& planned, const Packing& packing, const Survey& survey);

}  // namespace pips::frontier
