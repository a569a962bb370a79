#include "backends/bidirectional/step.h"

#include <numeric>
#include <utility>

namespace pips::bidirectional {
namespace {

// Measured on boards of 14 to 28 dominoes.
constexpr Work kWorkPerSweptArc = 4;
constexpr Work kWorkPerStream = 8;
constexpr Work kWorkPerGroupMerged = 15;
constexpr Work kWorkPerStateTested = 0.4;
constexpr Work kWorkPerArrival = 1.2;
constexpr std::uint64_t kTestsBetweenPolls = 500'000;

constexpr std::size_t kLargestGroup = 12'870;  // The most subsets of one size that 16 bits have.

}  // namespace

Work StepCounts::work() const {
  return kWorkPerSweptArc * arcs + kWorkPerStream * streams + kWorkPerStateTested * tests + kWorkPerArrival * arrivals +
         kWorkPerGroupMerged * groups;
}

void Share::clear() {
  earlier_bytes_ = bytes_held();
  size_ = 0;
  groups_.clear();
  first_groups_.assign(1, 0);
}

void Share::make_root(State state) {
  clear();
  State* const first = room_for(1);
  *first = state;
  add_group(0, first + 1);
  end_node();
}

std::size_t bytes_held(const Layer& layer) {
  std::size_t bytes = 0;
  for (const Share& share : layer) bytes += share.bytes_held();
  return bytes;
}

// A counting sort.
void Step::start(const RelaxedDiagram& diagram, int from_side, std::size_t steps, std::span<const Outlook> all_outlooks,
                 Subset barred_pieces) {
  side = from_side;
  first_parent = diagram.nodes_at(side, steps).first;
  barred = barred_pieces;
  const auto [first, end] = diagram.nodes_at(side, steps + 1);
  outlooks = all_outlooks.subspan(first, end - first);
  const std::span<const RelaxedDiagram::Arc> unsorted = diagram.arcs_from(side, steps);
  first_arcs.assign(end - first + 2, 0);
  for (const RelaxedDiagram::Arc& arc : unsorted) ++first_arcs[arc.ends[1 - side] - first + 2];
  std::partial_sum(first_arcs.begin(), first_arcs.end(), first_arcs.begin());
  arcs.resize(unsorted.size());
  for (const RelaxedDiagram::Arc& arc : unsorted) arcs[first_arcs[arc.ends[1 - side] - first + 1]++] = arc;
}

Stepper::Stepper(const Relaxation& relaxation, InstructionSet instructions)
    : relaxation_(relaxation),
      merge_(*kKernels[static_cast<int>(instructions)]),
      whole_low_(low_bits(relaxation.low_count)),
      ways_(bit(relaxation.low_count) / 2),
      first_streams_(bit(relaxation.depth - relaxation.low_count)),
      arrived_(kArrivalsAtOnce + kStatesPerVector + std::min(kLargestGroup, ways_.size())),
      lows_(std::min(kLargestGroup, ways_.size()) + arrived_.size() + kStatesPerVector),
      merger_{nullptr, arrived_.data(), ways_.data(), lows_.data(), 0, 0} {}

void Stepper::find_streams(const Step& step, const Layer& parents, Word node, unsigned thread, unsigned threads) {
  Word* const first_streams = first_streams_.data();
  for (const std::uint16_t high : highs_) first_streams[high] = 0;
  highs_.clear();
  const Subset needed = relaxation_.whole() & ~step.outlooks[node].possible;
  const Subset kept_back = step.outlooks[node].certain | step.barred;
  const int low = relaxation_.low_count;
  const Subset low_mask = whole_low_;
  Word streams = 1;
  for (Word index = step.first_arcs[node]; index < step.first_arcs[node + 1]; ++index) {
    const RelaxedDiagram::Arc arc = step.arcs[index];
    const Subset piece = Subset{1} << arc.piece;
    if ((piece & kept_back) != 0) continue;
    const Subset wanted = (needed & ~piece) | relaxation_.earlier_copies(step.side, arc.piece);
    const Subset care = wanted | kept_back | piece;
    for (const Share& share : parents) {
      const std::span<const Group> groups = share.groups_of(arc.ends[step.side] - step.first_parent);
      if (streams + groups.size() > streams_.size()) streams_.resize(2 * (streams + groups.size()));
      for (const Group group : groups) {
        const Subset before = Subset{group.high} << low;
        if ((((before & care) ^ wanted) & ~low_mask) != 0) continue;
        const Word high = (before + piece) >> low;
        if (threads > 1 && std::uint64_t{(node * 0x10001 + high) * 0x9E3779B1} * threads >> 32 != thread) continue;
        streams_[streams] = {share.states_of(group).data(),
                             group.size,
                             arc.twins,
                             arc.option,
                             first_streams[high],
                             static_cast<std::uint16_t>(care & low_mask),
                             static_cast<std::uint16_t>(wanted & low_mask),
                             static_cast<std::uint16_t>(piece & low_mask)};
        if (first_streams[high] == 0) highs_.push_back(high);
        first_streams[high] = streams++;
      }
    }
  }
  merger_.streams = streams_.data();
  counts_.streams += streams - 1;
  counts_.groups += static_cast<double>(highs_.size());
}

bool Stepper::is_stopped(const StopCondition& stop) {
  if (merger_.tests < polled_at_ + kTestsBetweenPolls) return false;
  polled_at_ = merger_.tests;
  return stop.reached();
}

StepCounts Stepper::take_counts() {
  polled_at_ = 0;
  counts_.tests = static_cast<double>(std::exchange(merger_.tests, 0));
  counts_.arrivals = static_cast<double>(std::exchange(merger_.arrivals, 0));
  return std::exchange(counts_, {});
}

}  // namespace pips::bidirectional
