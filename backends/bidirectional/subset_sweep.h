#pragma once

#include "backends/bidirectional/step.h"
#include "backends/split/thread_pool.h"

namespace pips::bidirectional {

enum class End : std::uint8_t { made, stopped, out_of_memory };

// Counts the paths of a diagram that take every piece. Its two sides advance until they meet, and then each state joins
// the one with the other pieces.
class SubsetSweep {
 public:
  SubsetSweep(const Relaxation& relaxation, InstructionSet instructions, const StopCondition& stop,
              bool keeps_layers = false)
      : relaxation_(relaxation), instructions_(instructions), stop_(stop), keeps_layers_(keeps_layers) {}

  void start(const RelaxedDiagram& diagram, const Bounds& bounds);
  // Makes the next layer of the side for which that is less work, or joins it to the other's last.
  End step(unsigned threads, std::size_t memory);
  // Gives back its layers, after which it must start again.
  void release();
  // Those that it has kept, from the side's own end. Once it is done, the two sides have one for each depth.
  std::vector<Layer> take_layers(int side) { return std::move(sides_[side].layers); }

  std::size_t steps(int side) const { return sides_[side].steps; }
  bool done() const { return steps(0) + steps(1) == diagram_->depth(); }
  double tests_ahead(int side) const { return sides_[side].tests_ahead; }
  Work next_work() const;  // Of all the threads.
  Count solutions() const;
  std::uint64_t arrivals() const { return arrivals_; }
  Work elapsed() const { return elapsed_; }  // Of one thread, where several shared a layer evenly.
  std::size_t bytes() const;

 private:
  struct Side {
    std::vector<Layer> layers;
    std::size_t steps = 0;
    double tests_ahead = 0;
    RawVector<Outlook> outlooks;
  };
  struct Worker {
    Stepper stepper;
    Wide solutions = 0;
    End end = End::made;
  };

  int next_side() const;
  bool joins() const { return steps(0) + steps(1) + 1 == diagram_->depth(); }
  End keep_groups(Stepper& stepper, Share& share, std::size_t most_bytes) const;
  End join_groups(Word node, Worker& worker) const;
  void make_share(unsigned thread, unsigned threads, std::size_t most_bytes);
  void count_tests(int side);

  const Relaxation& relaxation_;
  const InstructionSet instructions_;
  const StopCondition stop_;
  const bool keeps_layers_;
  const RelaxedDiagram* diagram_ = nullptr;
  Bounds bounds_{};
  std::array<Side, 2> sides_;
  Layer spare_;  // The next layer is made in the memory of an old one.
  Step step_;
  std::vector<Worker> workers_;
  ThreadPool pool_;
  Wide solutions_ = 0;
  RawVector<double> sizes_;  // [node of a layer]: scratch space.
  std::uint64_t arrivals_ = 0;
  Work elapsed_ = 0;
};

}  // namespace pips::bidirectional
