#pragma once

#include "backends/bidirectional/bounds.h"
#include "backends/support/growing_table.h"

// A state is a node of a diagram and the subset taken on the way there from one side. The states of a node that agree
// in their high bits are a *group*. Its low bits index a table that stays in the CPU's cache, so that equal states
// merge with no hashing, and all else is read and written in order.
namespace pips::bidirectional {

// What a step does, as measured or as forecast.
struct StepCounts {
  Work work() const;

  double arcs = 0;
  double streams = 0;  // Pairs of an arc and a group,
  double tests = 0;    // and of an arc and a state.
  double arrivals = 0;
  double groups = 0;
};

struct Group {
  Word first;
  std::uint16_t size;
  std::uint16_t high;
};

// The groups of a layer that one thread made.
class Share {
 public:
  void clear();
  void make_root(State state);
  // Where the states of the next group go, of which there are at most so many.
  State* room_for(std::size_t states) {
    states_.reserve(size_ + states + kStatesPerVector);
    return &states_[size_];
  }
  void add_group(Word high, const State* end) {
    const std::size_t size = end - &states_[size_];
    if (size != 0)
      groups_.push_back({static_cast<Word>(size_), static_cast<std::uint16_t>(size), static_cast<std::uint16_t>(high)});
    size_ += size;
  }
  void end_node() { first_groups_.push_back(groups_.size()); }

  std::span<const Group> groups_of(Word node) const {
    return {groups_.data() + first_groups_[node], groups_.data() + first_groups_[node + 1]};
  }
  std::span<const State> states_of(Group group) const { return {&states_[group.first], group.size}; }
  std::size_t bytes() const { return size_ * sizeof(State) + groups_.size() * sizeof(Group); }
  std::size_t bytes_held() const { return std::max(bytes(), earlier_bytes_); }

 private:
  GrowingTable<State> states_;
  std::size_t size_ = 0;
  std::size_t earlier_bytes_ = 0;  // The most that it held before it was cleared.
  RawVector<Group> groups_;
  RawVector<Word> first_groups_;  // [node of the layer]
};

using Layer = std::vector<Share>;

std::size_t bytes_held(const Layer& layer);

// The arcs that lead on from one layer, by the node that they lead to.
struct Step {
  void start(const RelaxedDiagram& diagram, int from_side, std::size_t steps, std::span<const Outlook> all_outlooks,
             Subset barred_pieces);
  Word nodes() const { return outlooks.size(); }

  int side = 0;
  Word first_parent = 0;
  Subset barred = 0;
  std::span<const Outlook> outlooks;  // [node]
  RawVector<RelaxedDiagram::Arc> arcs;
  std::vector<Word> first_arcs;  // [node]
};

// One thread's part in a step. It takes a node at a time, and then each of that node's groups.
class alignas(64) Stepper {
 public:
  Stepper(const Relaxation& relaxation, InstructionSet instructions);

  // Lists the streams into those of the node's groups that fall to the thread.
  void find_streams(const Step& step, const Layer& parents, Word node, unsigned thread = 0, unsigned threads = 1);
  std::span<const std::uint16_t> highs() const { return highs_; }
  Word first_stream(Word high) const { return first_streams_[high]; }  // Or 0.
  const Stream& stream(Word number) const { return streams_[number]; }
  // Adds up the ways to a group's states in the table, and returns their low bits.
  std::span<const Word> merge(Word high) { return {lows_.data(), merge_(merger_, first_streams_[high])}; }
  // By the low bits of a state. The caller leaves it all 0 between groups.
  std::uint64_t& table(State state) { return merger_.ways[(state & kLowMask) / 2]; }

  // The bits of the state that holds the other pieces.
  Word other_high(Group group) const { return (relaxation_.whole() >> relaxation_.low_count) - group.high; }
  State other_low(State state) const { return ~state & whole_low_; }

  void add_tests(std::size_t tests) { merger_.tests += tests; }
  // It looks only now and then.
  bool is_stopped(const StopCondition& stop);
  StepCounts take_counts();

 private:
  const Relaxation& relaxation_;
  const Kernel merge_;
  const State whole_low_;
  std::vector<std::uint64_t> ways_;
  std::vector<Word> first_streams_;  // [high bits]
  RawVector<Stream> streams_;
  RawVector<std::uint16_t> highs_;
  RawVector<State> arrived_;
  RawVector<Word> lows_;
  Merger merger_;  // It points into those.
  StepCounts counts_;
  std::uint64_t polled_at_ = 0;  // In tests.
};

}  // namespace pips::bidirectional
