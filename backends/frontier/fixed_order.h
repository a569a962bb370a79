#pragma once

#include "backends/frontier/spec.h"
#include "backends/frontier/step_tables.h"

namespace pips::frontier {

// The spec for loose problems. Every state decides the same options at the same step, so it need only describe the
// frontier: the items with options on both sides. States that differ only in the past are equal.
class FixedOrder : public Spec {
 public:
  FixedOrder(StepTables tables, InstructionSet instructions, double budget_scale = 1)
      : tables_(std::move(tables)), kernel_(*kKernels[static_cast<int>(instructions)]), budget_scale_(budget_scale) {}

  // For one state before the step that has so many children.
  Work work_per_state(std::size_t step, double children, std::size_t limbs) const;

  Layer root() const override { return layer_of(std::vector<std::uint64_t>(tables_.row_words)); }
  std::size_t inputs(const Partition& partition) const override { return partition.size - 1; }
  std::size_t most_children(const Layer& layer) const override { return tables_.steps[layer.depth].options + 1; }
  Work work(const Layer& parents, double inputs, double arrivals) const override;
  std::size_t key_bits(const Layer& parents) const override { return tables_.steps[parents.depth].key_bits; }
  OptionId option_of(Move move) const override { return tables_.origins[move.option]; }
  void start(Layer& parents, unsigned threads) override;
  void finish(const Layer& /*parents*/, Layer& /*children*/) override {}
  std::size_t expand(const Layer& parents, const Partition& from, std::size_t begin, std::size_t end,
                     PartitionBuilder& builder) override;

 private:
  // How a step's children fall to the threads.
  struct Route {
    bool by_parents;  // By bits that they share with their parents, and else by all their own.
    bool as_before;   // By the same bits as in the last step.
  };

  void find_routes();
  static constexpr std::size_t kMostBranches = PartitionBuilder::kMostArrivals + AlignedWords::kPerLine;

  // One thread's scratch space.
  struct alignas(64) Worker {
    AlignedWords values;
    std::array<Word, kBlockStates + 1> states;  // [place in the block]
    std::array<Branch, kMostBranches> branches;
    std::array<Move, kMostBranches> moves;
  };

  // `kWords` is the length of a row, or 0 for any.
  template <std::size_t kWords>
  std::size_t expand_as(std::size_t step, const Partition& from, std::size_t begin, std::size_t end,
                        PartitionBuilder& builder);
  template <std::size_t kWords>
  std::size_t add_children(std::size_t step, const Partition& from, Word first_option, std::size_t count,
                           PartitionBuilder& builder);

  const StepTables tables_;
  const Kernel& kernel_;
  const double budget_scale_;
  std::vector<std::unique_ptr<Worker>> workers_;
  std::vector<Route> routes_;               // [step], once there are threads.
  std::vector<std::uint64_t> route_masks_;  // [step][word]
  bool stays_routed_ = false;               // The layer at hand lies in the partitions that its children will.
  bool routes_parents_ = false;             // For the layer at hand: a parent's children all fall to one thread.
};

}  // namespace pips::frontier
