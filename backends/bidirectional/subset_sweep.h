#pragma once

#include "backends/bidirectional/bounds.h"
#include "backends/support/growing_table.h"

namespace pips::bidirectional {

// What a step of a sweep does, as measured or as forecast.
struct SweepCounts {
  Work work() const;

  double arcs = 0;
  double streams = 0;  // Pairs of an arc and a group,
  double tests = 0;    // and of an arc and a state.
  double arrivals = 0;
  double groups = 0;
};

// Counts the paths of a diagram that take every piece. A state is a node and the subset taken on the way there from
// one side. The two sides advance until they meet, and then each state joins the one with the other pieces.
//
// The states of a node that agree in their high bits are a *group*. Its low bits index a table that stays in the CPU's
// cache, so that equal states merge with no hashing, and all else is read and written in order.
class SubsetSweep {
 public:
  enum class End : std::uint8_t { made, stopped, out_of_memory };

  SubsetSweep(const Relaxation& relaxation, InstructionSet instructions, const StopCondition& stop)
      : relaxation_(relaxation), merge_(*kKernels[static_cast<int>(instructions)]), stop_(stop) {}

  void start(const RelaxedDiagram& diagram, const Bounds& bounds);
  // Makes the next layer of the side for which that is less work, or joins it to the other's last.
  End step(unsigned threads, std::size_t memory);
  // Gives back its layers, after which it must start again.
  void release();

  std::size_t steps(int side) const { return sides_[side].steps; }
  bool done() const { return steps(0) + steps(1) == diagram_->depth(); }
  double tests_ahead(int side) const { return sides_[side].tests_ahead; }
  double tests_ahead() const { return tests_ahead(next_side()); }
  Count solutions() const;
  std::uint64_t arrivals() const { return arrivals_; }
  Work elapsed() const { return elapsed_; }  // Of one thread, where several shared a layer evenly.
  std::size_t bytes() const;

 private:
  struct Group {
    Word first;
    std::uint16_t size;
    std::uint16_t high;
  };
  // The groups of a layer that one thread made.
  struct Share {
    std::span<const Group> groups_of(Word node) const {
      return {groups.data() + first_groups[node], groups.data() + first_groups[node + 1]};
    }
    std::size_t bytes() const { return size * sizeof(State) + groups.size() * sizeof(Group); }

    GrowingTable<State> states;
    std::size_t size = 0;
    std::size_t most_bytes = 0;  // That it has held.
    RawVector<Group> groups;
    RawVector<Word> first_groups;  // [node of the layer]
  };
  struct Side {
    std::vector<Share> layer;
    std::size_t steps = 0;
    double tests_ahead = 0;
    RawVector<Outlook> outlooks;
  };
  struct alignas(64) Worker {
    std::vector<std::uint64_t> ways;
    std::vector<Word> first_streams;  // [high bits]. All 0 between nodes.
    RawVector<Stream> streams;
    RawVector<std::uint16_t> highs;
    RawVector<State> arrived;
    RawVector<std::uint16_t> lows;
    Merger merger{};  // It points into those.
    Wide solutions = 0;
    SweepCounts counts;
    std::uint64_t next_poll = 0;  // In tests.
    End end = End::made;
  };

  int next_side() const;
  void sort_arcs(int side);
  void find_streams(int side, Word node, unsigned thread, unsigned threads, Worker& worker) const;
  bool is_stopped(Worker& worker) const;
  End keep_groups(int side, Worker& worker, Share& share, std::size_t most_bytes) const;
  End join_groups(int side, Word node, Worker& worker) const;
  void make_share(int side, unsigned thread, unsigned threads, std::size_t most_bytes);
  void count_tests(int side);

  const Relaxation& relaxation_;
  const Kernel merge_;
  const StopCondition stop_;
  const RelaxedDiagram* diagram_ = nullptr;
  Bounds bounds_{};
  std::array<Side, 2> sides_;
  std::vector<Share> spare_;  // The next layer is made in the memory of an old one.
  std::vector<Worker> workers_;
  Wide solutions_ = 0;
  RawVector<RelaxedDiagram::Arc> arcs_;  // Of the step at hand, by the node that they lead to.
  std::vector<Word> first_arcs_;
  RawVector<double> sizes_;  // [node of a layer]: scratch space.
  std::uint64_t arrivals_ = 0;
  Work elapsed_ = 0;
};

}  // namespace pips::bidirectional
