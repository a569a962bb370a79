#pragma once

#include <atomic>

#include "backends/frontier/spec.h"
#include "backends/split/thread_pool.h"

namespace pips::frontier {

// Breadth-first search in which equal states merge, a layer at a time. A layer that would outgrow its memory is cut
// short, and the rest of its parent waits until all below it is done: less memory repeats work, and changes no count.
class Sweep {
 public:
  struct Step {
    double inputs = 0;
    double arrivals = 0;
    std::size_t states = 0;
    bool cut = false;
  };

  Sweep(Spec& spec, Layer top, const Request& request, unsigned threads);

  bool done() const { return pending_.empty(); }
  // The next to be expanded.
  const Layer& top() const { return pending_.back(); }
  double inputs_left(const Layer& layer) const;
  std::span<const Layer> pending() const { return pending_; }

  // Builds one layer. With `arcs`, which takes one thread, every move that is no dead end is added to those.
  Step step(std::size_t memory, RawVector<Arc>* arcs = nullptr);
  // Of expanding the top layer, from how its first few inputs branch. For a spec whose inputs are states.
  Work sample_work();
  // Goes on with some of the top layer's states, before any has been expanded.
  void replace_top(Layer layer);

  const Count& solutions() const { return solutions_; }
  std::uint64_t nodes() const { return nodes_; }
  Work work() const { return work_; }        // Of all the threads.
  Work elapsed() const { return elapsed_; }  // Of one, where they shared a layer evenly.
  std::size_t bytes() const;

 private:
  std::size_t inputs(const Layer& layer) const;
  std::size_t allowance(std::size_t memory);
  void release_expanded(Layer& parents) const;
  std::uint64_t build(Layer& parents, Partition& partition, PartitionBuilder& builder, std::size_t likely,
                      std::size_t most_bytes);

  Spec& spec_;
  StopCondition stop_;
  double budget_scale_;
  unsigned threads_;
  ThreadPool pool_;
  std::vector<Layer> pending_;
  Layer spare_;  // The next layer reuses its memory, since touching fresh pages would take a fifth of the time.
  std::vector<std::unique_ptr<PartitionBuilder>> builders_;
  std::vector<std::atomic<std::size_t>> expanded_;  // [thread]: its cursor, for the first thread to read.
  bool releases_ = false;                           // The layer at hand.
  double states_per_input_ = 1;                     // In the last layer.
  double bytes_per_input_ = 0;
  double most_states_ = 0;
  Count solutions_;
  std::uint64_t nodes_ = 0;
  Work work_ = 0;
  Work elapsed_ = 0;
};

}  // namespace pips::frontier
