#pragma once

#include "backends/frontier/partition_builder.h"
#include "backends/strategy.h"

namespace pips::frontier {

// What a state is and how it steps, which is all that a Sweep needs to know of a cover. A partition's *inputs* are
// what its children are made from: its states, or its moves.
class Spec {
 public:
  virtual ~Spec() = default;

  // One state, reached in one way.
  virtual Layer root() const = 0;
  virtual std::size_t inputs(const Partition& partition) const = 0;
  // The most children that one input of the layer can have.
  virtual std::size_t most_children(const Layer& layer) const = 0;
  virtual Work work(const Layer& parents, double inputs, double arrivals) const = 0;
  // No child's row has a bit past this.
  virtual std::size_t key_bits(const Layer& parents) const = 0;
  // Diagram::kNoOption for a move that takes none. Those are the last of each state's moves.
  virtual OptionId option_of(Move move) const = 0;

  // Before and after a layer is built, on one thread.
  virtual void start(Layer& parents, unsigned threads) = 0;
  virtual void finish(const Layer& parents, Layer& children) = 0;
  // Makes those children of some inputs that fall to the builder's thread. Equal states fall to the same one. Returns
  // the nodes that it visited.
  virtual std::size_t expand(const Layer& parents, const Partition& from, std::size_t begin, std::size_t end,
                             PartitionBuilder& builder) = 0;
};

// A layer with only this row.
Layer layer_of(std::span<const std::uint64_t> row);

}  // namespace pips::frontier
